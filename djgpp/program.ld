/* The program as it lies in memory. Page 0 stays empty, so that null pointers can be trapped, and
   the unpacker has the room below 0x1800. Code and data end up under different segment bases, so
   nothing in .text can be read as data. */
OUTPUT_FORMAT("coff-go32-exe")
ENTRY(start)
SECTIONS
{
  .text 0x1000 + SIZEOF_HEADERS : {
    . = ALIGN(0x800);
    *(.text .text.*)
    *(.rstext)
    etext = .; _etext = .;
    . = ALIGN(0x200);
  }
  .data ALIGN(0x200) : {
    data_start = .;
    *(.const* .ro* .data .data.* .bss.*)
    *(.quads)
    edata = .; _edata = .;
    . = ALIGN(0x200);
  }
  .bss ADDR(.data) + SIZEOF(.data) : {
    *(.bss COMMON)
    end = .; _end = .;
    . = ALIGN(0x200);
  }
  /DISCARD/ : { *(.comment .eh_fram*) }
}
