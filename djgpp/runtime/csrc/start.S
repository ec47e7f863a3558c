/* Where the go32 stub enters, with DS on the block that holds our code and FS on the stub's
 * information. From load_data on, code and data have different bases. */

#include "segments.h"

#define SMALL_STACK_SIZE 8192 /* For start-up and the report of a fault. */
#define STUB_INFO_PART 0x20

        .text
        .globl  start
start:  mov     %ds, %eax
        mov     %eax, %es
        mov     %eax, %ss
        mov     $DATA_SELECTOR_SLOT, %esp /* The page below is free. */
        cld
        mov     %fs:STUB_INFO_PART, %ebx
        mov     %fs:STUB_INFO_PART + 4, %esi
        push    %esi
        push    %ebx
        call    _load_data
        mov     %ax, DATA_SELECTOR_SLOT
        mov     %ds, %edx
        mov     %eax, %ds
        mov     %eax, %es
        mov     %eax, %ss
        mov     $small_stack_top, %esp

        mov     $edata, %edi            /* The BSS. */
        mov     $end, %ecx
        sub     %edi, %ecx
        xor     %eax, %eax
        rep stosb

        mov     %ds, _data_selector
        mov     %dx, _image + IMAGE_CODE_ALIAS
        mov     %ebx, _stub_info
        mov     %esi, _stub_info + 4
        call    _dosrt_start             /* Leaves through dos_exit. */

        .globl  _run_on_stack
_run_on_stack:
        mov     8(%esp), %eax
        mov     4(%esp), %esp
        call    *%eax

        .globl  _dos_exit
_dos_exit:
        mov     4(%esp), %al
        mov     $0x4C, %ah
        int     $0x21

        .section .early, "d"
        .globl  _image
        .balign 4
_image: .long   etext, data_start, edata, end, 0

        .data
        .globl  _stub_info, _data_selector
        .balign 4
_stub_info:
        .long   0, 0
_data_selector:
        .word   0

        .section .bss
        .globl  small_stack_top
        .balign 16
        .space  SMALL_STACK_SIZE
small_stack_top:
