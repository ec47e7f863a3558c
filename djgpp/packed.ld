/* The packed program. It asks the stub for room for the unpacked code. The packed code lies at the
   top of that, so that the unpacked bytes never overtake the packed ones. */
OUTPUT_FORMAT("coff-go32-exe")
ENTRY(unpack)
SECTIONS
{
  .text 0x1000 + SIZEOF_HEADERS : { *(.text) . = ALIGN(0x200); }
  ASSERT(packed_data <= program_start, "the unpacker would overwrite itself")
  .data packed_address : { *(.data) . = ALIGN(0x200); }
  .bss : { . += bss_size; }
}
