/* Debian strips Godot's file of this name, which selects what the engine's core needs of Mbed TLS. */
#define MBEDTLS_PLATFORM_C
#define MBEDTLS_BASE64_C

/* Hashes. */
#define MBEDTLS_MD_C
#define MBEDTLS_MD5_C
#define MBEDTLS_SHA1_C
#define MBEDTLS_SHA256_C

/* Encrypted files. */
#define MBEDTLS_AES_C
#define MBEDTLS_CIPHER_MODE_CBC
#define MBEDTLS_CIPHER_MODE_CFB

/* Random bytes, for which the engine brings its own entropy. */
#define MBEDTLS_CTR_DRBG_C
#define MBEDTLS_ENTROPY_C
#define MBEDTLS_NO_DEFAULT_ENTROPY_SOURCES
#define MBEDTLS_NO_PLATFORM_ENTROPY
