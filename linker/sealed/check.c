/* Reporting the references that a program reaches and cannot link: briefly for a build, and in full for
 * `check`. */
#include "linker/link/analysis.h"
#include "linker/link/unresolved.h"
#include "linker/sealed/user_natives.h"
#include "linker/support/report.h"
#include <stdio.h>

enum { MAX_GROUPS = 8, MAX_SUBJECTS = 3, MAX_LINKS = 5, MAX_CALLERS = 3 };

/* One line: the caller, and then its callers in turn. The middle of a long chain is left out. */
static char *chain_line(Link *link, const MethodItem *caller, size_t max_links) {
    Strings chain = unresolved_chain(link, &caller->item);
    size_t links = chain.count - 1;
    Buffer line = {0};
    for (size_t i = 0; i < links; i++) {
        if (links > max_links && i == max_links - 2) {
            buffer_printf(&line, " <- (%zu more)", links - 1 - i);
            i = links - 1;
        }
        buffer_printf(&line, "%s%s", i == 0 ? "" : " <- ", chain.items[i]);
    }
    return (char *)line.bytes;
}

/* Missing classes group by package, missing members by class, and anything else stands alone. */
static char *group_of(const Unresolved *unresolved) {
    if (unresolved->name == NULL) {
        return string_format("%s", unresolved->subject);
    }
    char *group = string_format("%s", unresolved->name);
    group[strcspn(group, "(")] = '\0';
    char *last_dot = strrchr(group, '.');
    *(last_dot != NULL ? last_dot : group) = '\0';
    return group;
}

static void warn_of_group(Link *link, const List *group) {
    Buffer line = {0};
    for (size_t i = 0; i < group->count && i < MAX_SUBJECTS; i++) {
        const Unresolved *unresolved = group->items[i];
        buffer_printf(&line, "%s%s",
                      i > 0                      ? ", "
                      : unresolved->name != NULL ? "missing "
                                                 : "",
                      unresolved->subject);
    }
    if (group->count > MAX_SUBJECTS) {
        buffer_printf(&line, " and %zu more in %s", group->count - MAX_SUBJECTS, group_of(group->items[0]));
    }
    const Unresolved *first = group->items[0];
    (void)fprintf(stderr, "  %s\n    in %s\n", line.bytes,
                  chain_line(link, first->callers.items[0], MAX_LINKS));
}

void sealed_warn(Link *link) {
    List all = analysis_unresolved(link);
    if (all.count == 0) {
        return;
    }
    List groups = {0};
    Map by_name = {0};
    LIST_EACH(const Unresolved, unresolved, &all) {
        list_add(map_record(&by_name, text_of_string(group_of(unresolved)), sizeof(List), &groups),
                 unresolved);
    }
    report_note("warning: %zu %s not be linked, and will throw if executed:", all.count,
                all.count == 1 ? "reference could" : "references could");
    for (size_t i = 0; i < groups.count && i < MAX_GROUPS; i++) {
        warn_of_group(link, groups.items[i]);
    }
    if (groups.count > MAX_GROUPS) {
        (void)fprintf(stderr, "  and %zu more groups; `barebean check` lists them all\n",
                      groups.count - MAX_GROUPS);
    }
}

static void list_section(Link *link, const List *all, bool java_se, const char *title) {
    LIST_EACH(const Unresolved, unresolved, all) {
        if (unresolved->is_java_se != java_se) {
            continue;
        }
        printf("%s%s\n", title, unresolved->subject);
        title = "";
        const List *callers = &unresolved->callers;
        printf("    in %s\n", chain_line(link, callers->items[0], MAX_LINKS * 2));
        for (size_t i = 1; i < callers->count && i < MAX_CALLERS; i++) {
            printf("    in %s\n", unresolved_user_name(link, callers->items[i]));
        }
        if (callers->count > MAX_CALLERS) {
            printf("    and in %zu more methods\n", callers->count - MAX_CALLERS);
        }
    }
}

int sealed_check(const SealedRequest *request) {
    UserNatives natives = user_natives_compile(request);
    Link *link = link_check(&(LinkRequest){.program = &request->program,
                                           .roots = ROOTS_PROGRAM,
                                           .is_closed = true,
                                           .user_functions = natives.functions});
    List all = analysis_unresolved(link);
    if (all.count == 0) {
        printf("Barebean has every class and member that the program reaches.\n");
        return 0;
    }
    list_section(link, &all, true, "The program reaches these parts of Java SE, which Barebean lacks:\n");
    list_section(link, &all, false, "The program reaches these other references, which cannot be linked:\n");
    printf("Each throws a LinkageError only if it is executed.\n");
    return EXIT_REFUSED;
}
