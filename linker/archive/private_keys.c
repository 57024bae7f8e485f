#include "linker/archive/private_keys.h"

#include "linker/support/buffer.h"
#include "vm/front/classfile/classfile.h"
#include <ctype.h>
#include <openssl/asn1.h>
#include <openssl/evp.h>
#include <stdlib.h>

/* No key is as short as this in base 64, and no word is as long. */
enum { SHORTEST_BODY = 24, LONGEST_PREAMBLE = 1024 };

/* As in "-END ENCRYPTED ", before the mark. */
enum { LONGEST_LABEL = 15 };

/* Formats in text. The key follows the mark soon, in base 64 or in hexadecimal. */
static const struct {
    const char *mark;
    const char *elsewhere;
} text_formats[] = {
    {"PRIVATE KEY-----", "BEGIN "},       /* PEM and OpenSSH */
    {"PRIVATE KEY BLOCK-----", "BEGIN "}, /* OpenPGP */
    {"SECRET KEY BLOCK-----", "BEGIN "},  /* PGP 2 */
    {"PRIVATE KEY ----", "BEGIN SSH2"},   /* ssh.com */
    {"Private-Lines:", "PuTTY-User-Key-File-"},
    {"private-key", "Key: ("}, /* GnuPG's agent */
    {"priv:", "Private-Key:"}, /* What OpenSSL prints of a key */
    {"privateExponent:", "Private-Key:"},
    {"AGE-SECRET-KEY-", ""},
    {"\"d\"", "\"kty\""}, /* JSON Web Key */
    {"<D>", "<RSAKeyValue>"},
};

static const uint8_t *find(Text text, const char *string) {
    return memmem(text.bytes, text.length, string, strlen(string));
}

static bool starts_with_body(Text rest) {
    rest.length = rest.length < LONGEST_PREAMBLE ? rest.length : LONGEST_PREAMBLE;
    uint32_t run = 0;
    for (uint32_t i = 0; i < rest.length && run < SHORTEST_BODY; i++) {
        if (text_starts_with(text_slice(rest, i, rest.length), TEXT("----")))
            return false;
        run = isalnum(rest.bytes[i]) || strchr("+/-_:\\", rest.bytes[i]) != NULL ? run + 1 : 0;
    }
    return run == SHORTEST_BODY;
}

static bool has_text_format(Text text) {
    for (size_t i = 0; i < sizeof text_formats / sizeof *text_formats; i++) {
        const char *mark = text_formats[i].mark;
        Text rest = find(text, text_formats[i].elsewhere) != NULL ? text : TEXT("");
        for (const uint8_t *found; (found = find(rest, mark)) != NULL;) {
            uint32_t at = (uint32_t)(found - rest.bytes);
            bool closes =
                find(text_slice(rest, at > LONGEST_LABEL ? at - LONGEST_LABEL : 0, at), "-END ") != NULL;
            rest = text_slice(rest, at + (uint32_t)strlen(mark), rest.length);
            if (!closes && starts_with_body(rest))
                return true;
        }
    }
    return false;
}

/*
 * The start of an ASN.1 value as letters: ( opens a sequence, a digit is that integer, I a large integer
 * and i any other, O an octet string long enough for a key, E the identifier of encryption by a password,
 * and C that of PKCS #7 content. The first thing of another kind ends it.
 */
static void outline_asn1(Text file, char *outline, size_t size) {
    const Text rsadsi = TEXT("\x2A\x86\x48\x86\xF7\x0D\x01");
    const uint8_t *at = file.bytes, *end = file.bytes + file.length;
    for (char *last = outline + size - 1; outline < last && at < end;) {
        long length = 0;
        int tag = 0, class = 0;
        if ((ASN1_get_object(&at, &length, &tag, &class, end - at) & 0x80) != 0 || class != V_ASN1_UNIVERSAL)
            break;
        Text value = {at, (uint32_t)length};
        int standard =
            value.length > rsadsi.length && text_starts_with(value, rsadsi) ? at[rsadsi.length] : 0;
        if (tag == V_ASN1_SEQUENCE)
            *outline++ = '(';
        else if (tag == V_ASN1_INTEGER)
            *outline++ = length == 1 && *at <= 9 ? (char)('0' + *at) : length > 16 ? 'I' : 'i';
        else if (tag == V_ASN1_OCTET_STRING && length >= 14)
            *outline++ = 'O';
        else if (tag == V_ASN1_OBJECT)
            *outline++ = standard == 5 || standard == 12 ? 'E' : standard == 7 ? 'C' : 'o';
        else
            break;
        at += tag == V_ASN1_SEQUENCE ? 0 : length;
    }
    *outline = '\0';
}

static bool is_asn1_key(Text file) {
    static const char *const outlines[] = {
        "(0(o", "(1(o", /* PKCS #8 */
        "((E",          /* The same, encrypted */
        "(0I",  "(1I",  /* PKCS #1, and DSA */
        "(1O",          /* SEC 1 */
        "(3(C",         /* PKCS #12 */
        "(((E",         /* Bouncy Castle's BCFKS */
    };
    char outline[5];
    outline_asn1(file, outline, sizeof outline);
    for (size_t i = 0; i < sizeof outlines / sizeof *outlines; i++)
        if (string_starts_with(outline, outlines[i]))
            return true;
    return false;
}

/* RFC 9580, sections 4.2 and 5.5: a secret key packet, with a version, a time and an algorithm. */
static bool is_pgp_key(Text file) {
    enum { OLD_SHORT = 0x94, OLD_LONG = 0x95, NEW = 0xC5, ONE_BYTE_LENGTHS = 192, SMALLEST = 64 };

    const uint8_t *at = file.bytes;
    if (file.length < SMALLEST || (at[0] != OLD_SHORT && at[0] != OLD_LONG && at[0] != NEW))
        return false;
    bool is_short = at[0] == OLD_SHORT || (at[0] == NEW && at[1] < ONE_BYTE_LENGTHS);
    uint32_t length = is_short            ? at[1]
                      : at[0] == OLD_LONG ? classfile_u2(at + 1)
                                          : classfile_u2(at + 1) - (ONE_BYTE_LENGTHS << 8) + ONE_BYTE_LENGTHS;
    uint32_t start = is_short ? 2 : 3, end = start + length;
    uint8_t version = at[start], algorithm = at[start + 5];
    return version >= 4 && version <= 6 && (algorithm == 1 || (algorithm >= 16 && algorithm <= 28)) &&
           (end == file.length || (end < file.length && at[end] >= 0x80));
}

static bool is_binary_key(Text file) {
    const Text magics[] = {
        TEXT("\xFE\xED\xFE\xED\0\0\0"), /* JKS */
        TEXT("\xCE\xCE\xCE\xCE\0\0\0"), /* JCEKS */
        TEXT("\x1E\xF1\xB5\xB0"),       /* Microsoft's PVK */
        TEXT("openssh-key-v1\0"),       TEXT("SSH PRIVATE KEY FILE FORMAT"),
    };
    for (size_t i = 0; i < sizeof magics / sizeof *magics; i++)
        if (text_starts_with(file, magics[i]))
            return true;
    return is_asn1_key(file) || is_pgp_key(file);
}

/* Without its zeros, UTF-16 reads as ASCII. The caller frees the copy. */
static Text without_zeros(Text file) {
    uint8_t *narrow = memory_allocate((size_t)file.length + 1);
    uint32_t length = 0;
    for (uint32_t i = 0; i < file.length; i++)
        if (file.bytes[i] != 0)
            narrow[length++] = file.bytes[i];
    return (Text){narrow, length};
}

static bool is_key(Text file) {
    Text text = without_zeros(file);
    bool found = is_binary_key(file) || has_text_format(text);
    free((void *)text.bytes);
    return found;
}

static bool is_encoded_key(Text digits) {
    uint8_t *decoded = memory_allocate(digits.length);
    int length = EVP_DecodeBlock(decoded, digits.bytes, (int)digits.length);
    bool found = length > 0 && is_key((Text){decoded, (uint32_t)length});
    free(decoded);
    return found;
}

/*
 * A key is often passed around in base 64 with no lines to frame it: as a whole file, or as a setting's
 * value. Each long run of digits is decoded with those that follow it across line breaks. A NUL ends the
 * text.
 */
static bool has_encoded_key(const char *text) {
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Buffer digits = {0};
    bool found = false;
    while (*text != '\0' && !found) {
        size_t run = strspn(text, alphabet);
        if (run < SHORTEST_BODY) {
            text += run != 0 ? run : 1;
            continue;
        }
        digits.length = 0;
        for (bool wraps = true; wraps; run = strspn(text, alphabet)) {
            buffer_append(&digits, text, run);
            text += run;
            wraps = run >= SHORTEST_BODY && strspn(text, "\r\n") != 0;
            text += strspn(text, "\r\n\t ");
        }
        buffer_fill(&digits, 'A', -digits.length % 4);
        found = is_encoded_key(buffer_text(&digits));
    }
    free(digits.bytes);
    return found;
}

bool private_key_is_in(Text file) {
    Text text = without_zeros(file);
    bool found = has_encoded_key((const char *)text.bytes) || is_key(file);
    free((void *)text.bytes);
    return found;
}
