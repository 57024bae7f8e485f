#include "boot/update/trust.h"

#include "vm/model/archive/layout.h"

const TrustSetting trust_setting = {0};

/* The image does not have the value that the compiler sees, so this hides it. */
static const TrustSetting *setting(void) {
    const TrustSetting *hidden = &trust_setting;
    __asm__("" : "+r"(hidden));
    return hidden;
}

bool trust_is_required(void) {
    return setting()->is_required;
}

bool trust_allows(const Archive *archive) {
    return !trust_is_required() ||
           (((const ArchiveHeader *)archive->bytes)->signature_size == ED25519_SIGNATURE_SIZE &&
            ed25519_verify(setting()->key, archive->bytes + archive->size, archive->bytes, archive->size));
}
