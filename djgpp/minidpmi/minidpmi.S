/* MINIDPMI: a DPMI host for one 32-bit client, on raw or XMS memory.
 *
 *     MINIDPMI [/AUTO] PROGRAM.EXE [arguments]
 *
 * With /AUTO the program lies in MINIDPMI's own folder, and is left to CWSDPMI if that does too.
 *
 * The host is one 16-bit segment that runs in both modes. The client runs in ring 0 without paging,
 * so a mode switch is little more than a write to CR0. docs/dos.md lists the calls.
 *
 * The assembled code section is the whole EXE file. There is nothing to link. */

        .code16
        .arch   i386
        .text

        .set    HEADER_PARAGRAPHS, 2

/* CS and SS start at the header, which DOS does not load, so a label's value is its offset. */
header: .ascii  "MZ"
        .word   (file_end - header) % 512, (file_end - header + 511) / 512
        .word   0                               /* Relocations. */
        .word   HEADER_PARAGRAPHS
        .word   EXTRA_SIZE / 16, EXTRA_SIZE / 16 /* So DOS leaves the rest to the client. */
        .word   -HEADER_PARAGRAPHS, loader_stack_top
        .word   0                               /* Checksum. */
        .word   main, -HEADER_PARAGRAPHS
        .word   0x1C, 0                         /* Relocation table and overlay number. */
        .org    HEADER_PARAGRAPHS * 16

        .include "layout.inc"
        .include "loader.inc"
        .include "command.inc"
        .include "memory.inc"
        .include "descriptors.inc"
        .include "switch.inc"
        .include "interrupts.inc"
        .include "services.inc"
  .ifdef SAMPLING
        .include "sampler.inc"
  .endif

        .balign 16, 0
file_end:

/* Memory that needs no bytes in the file. */
        .set    loader_stack_top, file_end + LOADER_STACK_SIZE
        .set    idt, loader_stack_top
        .set    levels_top, idt + IDT_SIZE + LEVELS * LEVEL_SIZE
