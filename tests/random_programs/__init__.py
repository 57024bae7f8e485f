"""Seeded random Java programs, on which every engine must agree with OpenJDK."""
