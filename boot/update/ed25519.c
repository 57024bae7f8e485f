#include "boot/update/ed25519.h"

#include "boot/update/field.h"
#include <string.h>

/* The point (x/z, y/z) of the curve -x^2 + y^2 = 1 + d x^2 y^2, with t = xy/z. */
typedef struct {
    Wide x, y, z, t;
} Point;

static const Wide zero, one = {{1}};
static const Wide curve_d = {
    {0x135978A3, 0x75EB4DCA, 0x4141D8AB, 0x00700A4D, 0x7779E898, 0x8CC74079, 0x2B6FFE73, 0x52036CEE}};
static const Wide root_of_minus_one = {
    {0x4A0EA0B0, 0xC4EE1B27, 0xAD2FE478, 0x2F431806, 0x3DFBD7A7, 0x2B4D0099, 0x4FC1DF0B, 0x2B832480}};
static const Wide group_order = {
    {0x5CF5D3ED, 0x5812631A, 0xA2F79CD6, 0x14DEF9DE, 0x00000000, 0x00000000, 0x00000000, 0x10000000}};
static const Wide encoded_base = {
    {0x66666658, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666}};

/* The formula is complete, so `other` may be the same point. */
static void point_add(Point *point, const Point *other) {
    Wide a, b, c, d;
    field_subtract(&a, &point->y, &point->x);
    field_subtract(&c, &other->y, &other->x);
    field_multiply(&a, &a, &c);
    field_add(&b, &point->y, &point->x);
    field_add(&c, &other->y, &other->x);
    field_multiply(&b, &b, &c);
    field_multiply(&c, &point->t, &other->t);
    field_multiply(&c, &c, &curve_d);
    field_add(&c, &c, &c);
    field_multiply(&d, &point->z, &other->z);
    field_add(&d, &d, &d);

    Wide e, f;
    field_subtract(&e, &b, &a);
    field_subtract(&f, &d, &c);
    field_add(&d, &d, &c);
    field_add(&b, &b, &a);
    field_multiply(&point->x, &e, &f);
    field_multiply(&point->y, &d, &b);
    field_multiply(&point->z, &f, &d);
    field_multiply(&point->t, &e, &b);
}

/* The bytes are y, with the lowest bit of x on top. False if they are not the one encoding of a point. */
static bool point_decode(Point *point, const void *bytes) {
    Wide *x = &point->x, *y = &point->y, u, v, check;
    memcpy(y, bytes, sizeof *y);
    bool is_odd = wide_bit(y, WIDE_BITS - 1);
    y->words[WIDE_WORDS - 1] &= INT32_MAX;
    if (field_reduce(y))
        return false;

    /* x^2 = u/v, and u (uv)^((p-5)/8) is a root of that or of its negation, if either has one. */
    field_multiply(&u, y, y);
    field_multiply(&v, &u, &curve_d);
    field_subtract(&u, &u, &one);
    field_add(&v, &v, &one);
    field_multiply(x, &u, &v);
    field_power(x, 252, 3);
    field_multiply(x, x, &u);
    for (int tries = 0;; tries++) {
        field_multiply(&check, x, x);
        field_multiply(&check, &check, &v);
        if (field_equal(&check, &u))
            break;
        if (tries == 1)
            return false;
        field_multiply(x, x, &root_of_minus_one);
    }
    field_reduce(x);
    if (wide_bit(x, 0) != is_odd)
        field_subtract(x, &zero, x);
    point->z = one;
    field_multiply(&point->t, x, y);
    return !is_odd || !field_equal(x, &zero);
}

/* Leaves the encoding in `y`, and spoils the rest. */
static void point_encode(Point *point) {
    field_power(&point->z, 255, 21);
    field_multiply(&point->x, &point->x, &point->z);
    field_multiply(&point->y, &point->y, &point->z);
    field_reduce(&point->x);
    field_reduce(&point->y);
    point->y.words[WIDE_WORDS - 1] |= point->x.words[0] << 31;
}

void ed25519_start_hash(Sha512 *hash, const uint8_t key[ED25519_KEY_SIZE],
                        const uint8_t signature[ED25519_SIGNATURE_SIZE]) {
    sha512_start(hash);
    sha512_add(hash, signature, sizeof(Wide));
    sha512_add(hash, key, ED25519_KEY_SIZE);
}

static void reduce_to_scalar(Wide *scalar, const uint8_t *digest) {
    *scalar = zero;
    for (uint32_t bit = 8 * SHA512_SIZE; bit-- > 0;) {
        wide_add(scalar, scalar, scalar);
        scalar->words[0] |= digest[bit / 8] >> bit % 8 & 1;
        wide_reduce_once(scalar, &group_order);
    }
}

/* Whether [s]B - [k]A has the encoding R, where the signature is R and then s. */
static bool check_equation(const uint8_t *key, const uint8_t *signature, const Wide *k) {
    Wide s;
    memcpy(&s, signature + sizeof s, sizeof s);
    Point base, negated_key;
    if (wide_reduce_once(&s, &group_order) || !point_decode(&negated_key, key))
        return false;
    field_subtract(&negated_key.x, &zero, &negated_key.x);
    field_subtract(&negated_key.t, &zero, &negated_key.t);
    point_decode(&base, &encoded_base);

    Point sum = {.y = one, .z = one};
    for (uint32_t bit = WIDE_BITS; bit-- > 0;) {
        point_add(&sum, &sum);
        if (wide_bit(&s, bit))
            point_add(&sum, &base);
        if (wide_bit(k, bit))
            point_add(&sum, &negated_key);
    }
    point_encode(&sum);
    return memcmp(&sum.y, signature, sizeof sum.y) == 0;
}

bool ed25519_verify(const uint8_t key[ED25519_KEY_SIZE], const uint8_t signature[ED25519_SIGNATURE_SIZE],
                    const uint8_t digest[SHA512_SIZE]) {
    Wide k;
    reduce_to_scalar(&k, digest);
    return check_equation(key, signature, &k);
}
