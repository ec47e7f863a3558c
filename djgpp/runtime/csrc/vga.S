/* Mode 13h: pixels and palette. */

#define VIDEO_MEMORY 0xA0000
#define WIDTH 320
#define HEIGHT 200
#define ROW_CODE_SIZE 8
#define DAC_INDEX 0x3C8

        .text
        .globl  _vga_copy, _vga_set_colours

/* Jumps into a run of HEIGHT row copies, as far from its end as there are rows. */
        .balign 4
_vga_copy:
        push    %esi
        push    %edi
        mov     12(%esp), %esi          /* frame */
        mov     16(%esp), %edi          /* offset */
        mov     20(%esp), %eax          /* width */
        mov     24(%esp), %ecx          /* rows */
        add     %edi, %esi
        add     $VIDEO_MEMORY, %edi
        mov     $WIDTH, %edx
        sub     %eax, %edx
        shr     $2, %eax
        neg     %ecx
        lea     copied(, %ecx, ROW_CODE_SIZE), %ecx
        mov     _low_selector, %es
        jmp     *%ecx
rows:
  .rept HEIGHT
        mov     %eax, %ecx
        rep movsl
        add     %edx, %esi
        add     %edx, %edi
  .endr
copied: mov     _data_selector, %es
        pop     %edi
        pop     %esi
        ret
  .if copied - rows != HEIGHT * ROW_CODE_SIZE
        .error  "ROW_CODE_SIZE is wrong"
  .endif

_vga_set_colours:
        push    %esi
        mov     8(%esp), %al            /* first */
        mov     12(%esp), %esi          /* rgb */
        mov     16(%esp), %ecx          /* count */
        mov     $DAC_INDEX, %edx
        out     %al, %dx
        inc     %edx
        jecxz   2f
1:      outsb                           /* Some DACs drop bytes under REP OUTSB. */
        outsb
        outsb
        loop    1b
2:      pop     %esi
        ret
