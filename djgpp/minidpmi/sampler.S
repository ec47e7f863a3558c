/* MINIDPMI for `cargo dos profile`: it notes where the client is, 8,192 times a second.
 *
 * The samples go to memory that the host never hands out, where the tool reads them afterwards:
 * first their size in bytes, then one EIP each. */

        .set    SAMPLING, 1
        .set    SAMPLES, 0x1000000
        .set    SAMPLES_END, 0x1F00000

        .include "minidpmi.S"
