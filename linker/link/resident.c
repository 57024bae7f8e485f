#include "linker/link/resident.h"

#include "linker/link/linkage.h"
#include "linker/link/patterns.h"
#include "linker/link/reach.h"
#include "linker/link/source.h"
#include "vm/front/translate/translate.h"
#include "vm/model/selection.h"

/* What runs before main, and what the translator calls by itself. Patterns are those of --keep. */
static const char essential[] =
    "barebean.vm.* barebean.internal.Shutdown java.lang.StringBuilder java.lang.System "
    "java.lang.String$CaseInsensitiveOrder "
    "java.io.ConsolePrintStream java.lang.ConsoleInputStream java.lang.Units java.lang.Throwable$Printed";

/* A class in flash costs no RAM, so these go by how many programs use them. */
static const char preferred[] =
    "java.lang.StackTraceElement java.lang.Integer java.lang.Enum java.lang.Record java.util.Objects "
    "java.lang.IllegalStateException java.lang.InterruptedException java.lang.ExceptionInInitializerError "
    "java.lang.Thread* java.lang.Long java.lang.Character java.lang.Unicode java.lang.Boolean "
    "java.lang.Runtime "
    "java.lang.ClassLoader java.lang.BuiltInLoader java.util.Copies java.util.ArrayList* "
    "java.util.AbstractList* "
    "java.util.Iterator java.util.HashMap* java.util.HashSet java.util.function.Consumer "
    "java.util.function.Function java.util.function.Supplier java.lang.*Exception java.lang.Math "
    "java.lang.Double java.lang.Float java.lang.Byte java.lang.Short barebean.* java.util.Arrays "
    "java.lang.* java.util.function.* java.util.* barebean.internal.collections.* "
    "barebean.internal.stream.* java.util.stream.* java.io.Buffered* java.io.ByteArray* "
    "java.io.InputStreamReader java.io.OutputStreamWriter java.io.PrintWriter java.io.Data* "
    "barebean.internal.** java.io.* java.nio.charset.* java.util.concurrent.atomic.* "
    "java.util.concurrent.locks.* java.lang.** java.nio.* java.util.regex.* java.util.concurrent.* "
    "java.math.*";

/* These come last, whatever else they match. */
static const char seldom[] =
    "java.util.*Calendar* java.util.Date java.util.*Zone java.util.Cutover java.util.Day* "
    "barebean.internal.DateNames barebean.internal.LocalCalendars barebean.internal.Zone* "
    "java.lang.LocalCase java.util.LanguageTag java.util.Subtags java.util.Locale$Builder "
    "java.util.LocaleCodes java.util.LocaleNames java.util.IllformedLocaleException "
    "barebean.internal.LocaleKeywords java.util.BundleLocales java.util.Currency java.util.*ResourceBundle* "
    "java.util.Scanner* java.util.ServiceLoader* java.util.DoubleSummaryStatistics "
    "java.util.LongSummaryStatistics java.lang.ClassValue* java.lang.Package java.util.PropertyPermission "
    "java.util.Observ* java.util.SplittableRandom java.util.Vector* java.util.Stack java.util.Reversed* "
    "barebean.internal.Jar* barebean.internal.Url* barebean.internal.*Digest barebean.internal.reflect.* "
    "barebean.internal.security.* barebean.internal.stream.Double* barebean.internal.stream.Long* "
    "java.util.stream.DoubleStream* java.util.stream.LongStream* "
    "barebean.internal.fat.* barebean.internal.files.* barebean.Volumes barebean.BlockDevice java.io.File* "
    "java.io.RandomAccessFile barebean.internal.FileNames java.nio.channels.** java.nio.file.** "
    "barebean.internal.nio.* "
    "barebean.internal.Gregorian barebean.internal.TimeLine barebean.internal.YearlyChange "
    "barebean.internal.*Zone* barebean.internal.StoredOffsets java.time.** "
    "java.net.*Socket* java.net.Datagram* java.net.Inet* java.net.*Interface* java.net.Options "
    "java.net.Resolver java.net.KnownNames java.net.Http* java.net.*Web* java.net.RequestProperties "
    "barebean.internal.net.* "
    "barebean.net.* "
    "barebean.internal.http.* java.net.http.* com.sun.net.** javax.net.** barebean.internal.tls.* "
    "javax.security.** java.security.cert.* java.security.spec.* java.security.Key*";

/* Moves the classes that match from `rest` to the end of `to`, pattern by pattern. */
static void move_matching(List *rest, const char *patterns, List *to) {
    char *words = string_format("%s", patterns);
    for (const char *pattern; (pattern = strsep(&words, " ")) != NULL;) {
        LIST_EACH(const ClassItem, class, rest) {
            if (pattern_matches_class(pattern, class_name(class->class))) {
                list_add(to, class);
                rest->items[class_index] = NULL;
            }
        }
    }
}

/* The file server runs with no security manager, in UTC, and never gets to these. */
static const char beyond_file_server[] =
    "java.security.* barebean.internal.security.* barebean.internal.Guard "
    "java.util.*Zone java.util.Locale*";

static void move_file_server(Link *link, List *rest, List *to) {
    List candidates = {0}, beyond = {0};
    for (size_t i = 0; i < rest->count; i++) {
        list_add(&candidates, rest->items[i]);
    }
    move_matching(&candidates, beyond_file_server, &beyond);
    LIST_EACH(ClassItem, class, &beyond) {
        class->is_left_out = true;
    }
    linkage_forget(link);
    reach_reset(link);
    reach_because(link, "in the file server");
    ClassItem *server = source_try_class(link, TEXT("barebean/internal/files/FileServer"));
    reach_initialization(link, server, NULL);
    CLASS_EACH_METHOD(method, server) {
        reach_method(link, method, NULL);
    }
    reach_follow(link);
    LIST_EACH(const ClassItem, class, &candidates) {
        if (class->item.kept) {
            list_add(to, class);
            rest->items[class_index] = NULL;
        }
    }
}

List resident_order(Link *link, const List *classes, size_t *essential_count) {
    List ordered = {0};
    List rest = {0};
    List last = {0};
    LIST_EACH(const ClassItem, class, classes) {
        list_add(&rest, class);
    }
    /* Only the linker reads this one. */
    move_matching(&rest, "barebean.vm.Leaf", &last);
    /* The known classes join the firmware by themselves. */
    move_matching(&rest, essential, &ordered);
    *essential_count = ordered.count;
    if (link->request.serves_files) {
        move_file_server(link, &rest, &ordered);
    }
    move_matching(&rest, seldom, &last);
    move_matching(&rest, preferred, &ordered);
    move_matching(&rest, "**", &ordered);
    move_matching(&last, "**", &ordered);
    return ordered;
}

/*
 * Each class with the methods that stay whatever else does, since most programs would bring them anyway. A
 * name stands for all its overloads, unless a descriptor follows.
 */
static const struct {
    const char *class;
    const char *common;
} large_classes[] = {
    {"java.lang.Class", " cast getEnumConstants getSimpleName isArray isEnum "},
    {"java.lang.String",
     " <init>()V <init>(Ljava/lang/String;)V <init>(Ljava/lang/StringBuilder;)V contains endsWith getChars "
     "indexOf isEmpty startsWith toCharArray valueOf "},
    {"java.lang.StringBuilder",
     " <init>()V <init>(I)V <init>(Ljava/lang/String;)V append deleteCharAt reverse "},
    {"java.lang.System", " exit lineSeparator "},
    {"java.lang.Thread",
     " <init>()V <init>(Ljava/lang/Runnable;)V <init>(Ljava/lang/String;)V "
     "<init>(Ljava/lang/Runnable;Ljava/lang/String;)V getName interrupted isAlive join()V "
     "setDaemon sleep(J)V "},
    {"java.lang.StackTraceElement", " <init> "},
    {"java.lang.Error", " <init> "},
    {"java.lang.AssertionError", " <init> "},
    /* The VM throws these without a constructor, and programs seldom do. */
    {"java.lang.*Error", ""},
    {"java.lang.ArrayStoreException", ""},
    {"java.lang.IllegalMonitorStateException", ""},
    {"java.lang.NegativeArraySizeException", ""},
    {"java.lang.ReflectiveOperationException", ""},
    {"java.lang.*IndexOutOfBoundsException", " <init>()V <init>(Ljava/lang/String;)V "},
    {"java.lang.CharSequence", ""},
    {"java.io.InputStream", " <init> "},
    {"java.io.OutputStream", " <init> "},
    {"java.io.PrintStream", " <init>(Ljava/io/OutputStream;)V <init>(Ljava/io/OutputStream;Z)V "},
    {"java.util.Comparator", ""},
    {"java.util.Arrays", ""},
    {"barebean.vm.Loading", ""},
};

bool resident_may_lack(const MethodItem *item) {
    const Method *method = item->method;
    for (size_t i = 0; i < sizeof large_classes / sizeof *large_classes; i++) {
        if (pattern_matches_class(large_classes[i].class, class_name(method->owner))) {
            /* Even a final method is selected, where a subclass implements an interface with it. */
            bool may_be_inherited = access_is_api(method->access) && !(method->owner->access & ACCESS_FINAL);
            const char *common = large_classes[i].common, *name = string_of_text(method_name(method));
            bool is_selected = method_item_may_be_selected(item) &&
                               (may_be_inherited || selection_vtable_index(method) >= 0 ||
                                selection_in_interfaces(method->owner, method).any != NULL);
            return !is_selected && !(method->access & (ACCESS_NATIVE | ACCESS_PROTECTED)) &&
                   strcmp(name, "<clinit>") != 0 && !translate_is_intrinsic(method) &&
                   strstr(common, string_format(" %s ", name)) == NULL &&
                   strstr(common, string_format(" %s%s ", name, string_of_text(method_descriptor(method)))) ==
                       NULL;
        }
    }
    return false;
}
