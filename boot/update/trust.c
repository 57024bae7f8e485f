#include "boot/update/trust.h"

#include "vm/model/archive/relocation.h"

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

/* What was signed is the archive as it was stored. Not inlined, so that the hash has left the stack before
 * the curve's points take it. */
__attribute__((noinline)) static void hash_archive(const Archive *archive, uint8_t digest[SHA512_SIZE]) {
    Sha512 hash;
    Relocation undoing;
    ed25519_start_hash(&hash, setting()->key, archive->bytes + archive->size);
    relocation_start_undoing(&undoing, archive);
    for (uint32_t i = 0; i < archive->size; i++)
        sha512_add(&hash, &(uint8_t){relocation_next(&undoing, archive->bytes[i])}, 1);
    sha512_finish(&hash, digest);
}

bool trust_allows(const Archive *archive) {
    if (!trust_is_required())
        return true;
    if (((const ArchiveHeader *)archive->bytes)->signature_size != ED25519_SIGNATURE_SIZE)
        return false;
    uint8_t digest[SHA512_SIZE];
    hash_archive(archive, digest);
    return ed25519_verify(setting()->key, archive->bytes + archive->size, digest);
}
