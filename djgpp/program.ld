/* The program as it lies in memory. Page 0 holds nothing but the loader's stack. Code and data end up
   under different segment bases, so nothing in .text can be read as data. */
OUTPUT_FORMAT("coff-go32-exe")
ENTRY(start)
SECTIONS
{
  .text 0x1000 + SIZEOF_HEADERS : {
    *(.text .text.*)
    *(.rstext)
    etext = .; _etext = .;
    . = ALIGN(0x200);
  }
  .data ALIGN(0x200) : {
    data_start = .;
    *(.program) *(.early)
    early_end = .;
    *(.const* .ro* .data .data.* .bss.*)
    edata = .; _edata = .;
    . = ALIGN(0x200);
  }
  ASSERT(early_end <= data_start + 0x200, "the data that load.c uses must fit one sector")
  .bss ADDR(.data) + SIZEOF(.data) : {
    *(.bss COMMON)
    end = .; _end = .;
    . = ALIGN(0x200);
  }
  /DISCARD/ : { *(.comment .eh_fram*) }
}
