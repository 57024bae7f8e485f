/*
 * The files of a Java class path, as `java` sees them: folders, JARs, wildcards, and the Class-Path and
 * Multi-Release lines of manifests. Opening reads only the listings; contents are read when asked for.
 * A damaged JAR or a passed limit is fatal (linker/support/report.h).
 */
#pragma once

#include "linker/support/buffer.h"

enum {
    CLASSPATH_MAX_FILES = 500000,
    CLASSPATH_MAX_INCIDENTAL_FILES = 2000,
    CLASSPATH_MAX_FILE_SIZE = 32 << 20,
    CLASSPATH_MAX_READ_SIZE = 512 << 20, /* All contents that one class path reads. */
    CLASSPATH_MAX_DEPTH = 100,           /* Of folders. */
    CLASSPATH_RELEASE = 17,              /* The newest version taken from a multi-release JAR. */
};

#define CLASS_MAGIC "\xCA\xFE\xBA\xBE"

typedef struct ClassPath ClassPath;

typedef struct ClassPathFile {
    Text name;             /* The path inside its folder or JAR, in modified UTF-8, followed by a NUL. */
    const char *origin;    /* That folder or JAR. */
    const char *disk_path; /* NULL unless it is in a folder. */
    uint32_t size;
    bool in_jar;
    bool hidden;     /* A part of its name starts with a dot, or of the name that a link leads to. */
    bool incidental; /* It is in the working folder, which nobody put on the path. */
    bool shadowed;   /* An earlier element has a file of this name. */
} ClassPathFile;

ClassPath *classpath_new(void);

/* Appends the elements of a colon-separated path. One that does not exist is passed over, as in `java`. */
void classpath_add_path(ClassPath *path, const char *elements);

/* Appends one folder or JAR, whose name may have any character. */
void classpath_add(ClassPath *path, const char *element);

/* Appends a JAR that exists, without those that its manifest names. */
void classpath_add_jar_alone(ClassPath *path, const char *jar);

void classpath_append(ClassPath *path, ClassPath *more);

/* Moves a package of files that have not been read yet, such as "a/b/", to one with as many bytes. */
void classpath_rename(ClassPath *path, const char *from, const char *to);

/*
 * Appends the working folder, which is the path when none was given. It may be somebody's home, so any
 * folder in it with more than CLASSPATH_MAX_INCIDENTAL_FILES is passed over, unless it is `package_folder`.
 */
void classpath_add_working_folder(ClassPath *path, const char *package_folder);

/* Hidden folders are not listed. This adds the file of one name from them, wherever there is one. */
void classpath_add_hidden(ClassPath *path, const char *name);

/* Appends a file that is in memory, as an element of its own. The name is in modified UTF-8. */
void classpath_add_bytes(ClassPath *path, const char *origin, const char *name, Text contents, bool in_jar);

/* Appends the entries of a JAR, or a class file under its true name. Any other file is passed over. */
void classpath_add_plug_in(ClassPath *path, const char *name, Text contents);

/*
 * A copy of the path, followed by what these files of it hold for a loader of the program's own: the entries
 * of a JAR, and under its true name a class file that lies in another folder than its package's. Last
 * come the plug-ins, unless they are NULL.
 */
ClassPath *classpath_unbundled(ClassPath *path, const ClassPathFile **files, size_t count,
                               ClassPath *plug_ins);

/* Files are ordered by name (text_compare), and those of one name by their place on the path. */
size_t classpath_count(ClassPath *path);
const ClassPathFile *classpath_file(ClassPath *path, size_t index);

/* The index of the first file whose name is not below `name`. */
size_t classpath_search(ClassPath *path, Text name);

/* The first file with the name, or NULL. */
const ClassPathFile *classpath_find(ClassPath *path, Text name);

/* The file of the class with an internal name, or NULL. */
const ClassPathFile *classpath_find_class(ClassPath *path, Text class_name);

/* The internal name of the class that a file provides; its `bytes` is NULL for any other file. */
Text classpath_class_name(const ClassPathFile *file);

/* The contents. They are read once, and live as long as the process. */
Text classpath_read(ClassPath *path, const ClassPathFile *file);

/* A main attribute of a JAR's manifest, such as Main-Class, or NULL. */
char *classpath_manifest_value(const char *jar, const char *attribute);

/* Whether a file under a folder is a symbolic link to a hidden one, or into a hidden folder. */
bool classpath_links_to_hidden(const char *root, const char *disk_path);
