#include "cli/authorities.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

/* The second is the limit of barebean.internal.tls.CertificateReader. */
enum { LARGEST_FILE = 4 << 20, LARGEST_CERTIFICATE = 16384, SMALLEST_CERTIFICATE = 131 };

typedef struct {
    Buffer all;
    Map seen;
} Bundle;

/* Returns how many bytes the certificate at the start takes, or 0 if there is none. */
static size_t add_der(Bundle *bundle, const char *path, const uint8_t *bytes, size_t length) {
    const uint8_t *end = bytes;
    X509 *certificate = d2i_X509(NULL, &end, (long)length);
    uint8_t *encoded = NULL;
    int size = certificate != NULL ? i2d_X509(certificate, &encoded) : 0;
    X509_free(certificate);
    if (size < SMALLEST_CERTIFICATE)
        return 0;
    if (size > LARGEST_CERTIFICATE)
        report_fatal("%s has a certificate of %d bytes, and the limit is %d", path, size,
                     LARGEST_CERTIFICATE);
    void **seen = map_place(&bundle->seen, (Text){encoded, (uint32_t)size});
    if (*seen == NULL)
        buffer_append(&bundle->all, encoded, (size_t)size);
    *seen = encoded;
    return (size_t)(end - bytes);
}

/* libcrypto takes a certificate whose first line is not alone on a line for mere text. */
static size_t count_beginnings(Text text) {
    static const char mark[] = "-----BEGIN " PEM_STRING_X509 "-----";
    size_t count = 0;
    const uint8_t *end = text.bytes + text.length;
    for (const uint8_t *at = text.bytes; (at = memmem(at, (size_t)(end - at), mark, strlen(mark))) != NULL;
         at++)
        count++;
    return count;
}

/* Returns how many certificates there are. Keys and other blocks are passed over, and never decrypted. */
static size_t add_pem(Bundle *bundle, const char *path, Text text) {
    BIO *input = BIO_new_mem_buf(text.bytes, (int)text.length);
    size_t count = 0;
    char *kind = NULL, *headers = NULL;
    uint8_t *bytes = NULL;
    long length = 0;
    bool is_sound = true;
    ERR_clear_error();
    while (is_sound && PEM_read_bio(input, &kind, &headers, &bytes, &length)) {
        /* Such a block may say that its certificate is not to be trusted. */
        if (strcmp(kind, PEM_STRING_X509_TRUSTED) == 0)
            report_fatal("%s has a TRUSTED CERTIFICATE, whose settings cannot be kept; 'openssl x509' writes "
                         "a plain one",
                         path);
        if (strcmp(kind, PEM_STRING_X509) == 0 || strcmp(kind, PEM_STRING_X509_OLD) == 0) {
            is_sound = add_der(bundle, path, bytes, (size_t)length) != 0;
            count += is_sound;
        }
        OPENSSL_free(kind), OPENSSL_free(headers), OPENSSL_clear_free(bytes, (size_t)length);
    }
    if (!is_sound || ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE)
        report_fatal("%s is damaged after %zu good certificate%s", path, count, count == 1 ? "" : "s");
    if (count < count_beginnings(text))
        report_fatal(
            "%s has a BEGIN CERTIFICATE that is not alone on its line; take out any indentation, and end "
            "lines with LF or CRLF",
            path);
    BIO_free(input);
    return count;
}

static void add_file(Bundle *bundle, const char *path) {
    Text text = file_read(path, LARGEST_FILE);
    size_t done = 0;
    for (size_t size; (size = add_der(bundle, path, text.bytes + done, text.length - done)) != 0;)
        done += size;
    if (done != 0 && done != text.length)
        report_fatal("%s has other data after its certificates in DER", path);
    if (done == 0 && (text.length == 0 || add_pem(bundle, path, text) == 0))
        report_fatal(
            "%s holds no certificate; --ca needs an authority's, in DER or in PEM, which is not UTF-16",
            path);
}

Text authorities_read(const Strings *files) {
    Bundle bundle = {0};
    for (size_t i = 0; i < files->count; i++)
        add_file(&bundle, files->items[i]);
    return buffer_text(&bundle.all);
}
