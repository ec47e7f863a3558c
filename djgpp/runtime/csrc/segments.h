/* Interrupt handlers can trust only CS, so they find the data selector at this offset in the code
 * segment, in front of the first function. */
#define DATA_SELECTOR_SLOT 0x1000

/* The offset of `code_alias` in struct Image. */
#define IMAGE_CODE_ALIAS 16
