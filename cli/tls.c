#include "cli/tls.h"

#include "cli/authorities.h"
#include "linker/archive/named.h"
#include "linker/link/patterns.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <stdlib.h>

#define JAR_FOLDER_VARIABLE "BAREBEAN_BOUNCY_CASTLE"
#define JAR_FOLDER "/usr/share/java"

/*
 * The two have the same length, so that a class file changes in place. No application can reach a class under
 * barebean/vm/, which matters since Bouncy Castle runs with the library's permissions.
 */
#define THEIR_PACKAGE "org/bouncycastle/"
#define PACKAGE_APART "barebean/vm/bcas/"

/* Without --ca, only these lead to barebean.internal.tls.Engine. */
static const char *const gates[] = {"javax/net/ssl/SSLContext", "java/security/cert/CertificateFactory",
                                    "javax/net/ssl/TrustManagerFactory"};

bool tls_has_authorities(const Program *program) {
    return classpath_find(program->application, TEXT(TLS_AUTHORITIES)) != NULL;
}

static bool names_gate(Text class_file) {
    for (size_t i = 0; i < sizeof gates / sizeof *gates; i++)
        if (memmem(class_file.bytes, class_file.length, gates[i], strlen(gates[i])) != NULL)
            return true;
    return false;
}

/* A guess that errs towards yes, since the linker then keeps only what can run. */
static bool may_use_tls(const Program *program) {
    for (size_t i = 0; i < program->keep.count; i++)
        for (size_t gate = 0; gate < sizeof gates / sizeof *gates; gate++)
            if (pattern_matches_class(program->keep.items[i], text_of_string(gates[gate])))
                return true;
    ClassPath *path = program->application;
    Strings classes = named_classes(program);
    for (size_t i = 0; i < classes.count; i++)
        if (names_gate(classpath_read(path, classpath_find_class(path, text_of_string(classes.items[i])))))
            return true;
    return false;
}

static const char *installed(const char *name) {
    const char *jar = file_installed(name);
    if (!file_exists(jar))
        report_fatal("%s is missing; in a checkout, 'make' builds it", jar);
    return jar;
}

/* Empty if one is missing. A program may only name TLS and never use it, so without --ca that is no error. */
static Strings find_bouncy_castle(bool is_needed) {
    static const char *const names[] = {"bctls.jar", "bcutil.jar", "bcprov.jar"};
    const char *folder = getenv(JAR_FOLDER_VARIABLE) != NULL ? getenv(JAR_FOLDER_VARIABLE) : JAR_FOLDER;
    Strings jars = {0};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        strings_add(&jars, string_format("%s/%s", folder, names[i]));
        if (!file_exists(jars.items[i])) {
            const char *problem = string_format("TLS needs %s, which is missing; install the Debian package "
                                                "libbctls-java, or name its folder in " JAR_FOLDER_VARIABLE,
                                                jars.items[i]);
            if (is_needed)
                report_fatal("%s", problem);
            report_note("warning: %s", problem);
            return (Strings){0};
        }
    }
    return jars;
}

void tls_add(Program *program, const Strings *authority_files) {
    if (authority_files->count != 0) {
        if (tls_has_authorities(program))
            report_fatal("the class path has " TLS_AUTHORITIES " already, where --ca puts its certificates");
        classpath_add_bytes(program->application, "--ca", TLS_AUTHORITIES, authorities_read(authority_files),
                            true);
    }
    bool has_authorities = tls_has_authorities(program);
    Strings jars =
        has_authorities || may_use_tls(program) ? find_bouncy_castle(has_authorities) : (Strings){0};
    if (jars.count == 0)
        return;
    ClassPath *added = classpath_new();
    if (has_authorities)
        classpath_add(added, installed("tls-ca.jar"));
    classpath_add(added, installed("tls.jar"));
    for (size_t i = 0; i < jars.count; i++)
        classpath_add_jar_alone(added, jars.items[i]);
    /* Under their own names they would hide an application's copy, or be found by one that has none. */
    classpath_rename(added, THEIR_PACKAGE, PACKAGE_APART);
    classpath_append(added, program->library);
    program->plain_library = program->library;
    program->library = added;
}
