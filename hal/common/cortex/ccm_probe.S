/* A load from where there may be no memory. The fault handler knows it by its address, and steps over it. */
    .syntax unified
    .thumb

    .section .text.ccm_probe, "ax"
    .global ccm_probe, ccm_probe_load
    .type ccm_probe, %function
ccm_probe_load:
ccm_probe:
    ldr.n r0, [r0]
    bx lr
    .size ccm_probe, . - ccm_probe
