/* Where the unpacker enters, with ES on our data, DS on our code and FS on the go32 stub's
 * information block. Code and data have different bases. */

#include "segments.h"

#define SMALL_STACK_SIZE 8192 /* For start-up and the report of a fault. */
#define STUB_INFO_PART 0x20
#define IMAGE_CODE_ALIAS 12

        .text
        .globl  start
start:  mov     %es, %eax
        mov     %ax, DATA_SELECTOR_SLOT
        mov     %ds, %edx
        mov     %eax, %ds
        mov     %eax, %ss
        mov     $small_stack_top, %esp
        mov     %ax, _data_selector
        mov     %dx, _image + IMAGE_CODE_ALIAS
        mov     %fs:STUB_INFO_PART, %eax
        mov     %eax, _stub_info
        mov     %fs:STUB_INFO_PART + 4, %eax
        mov     %eax, _stub_info + 4
        cld
        call    _twoup_main             /* Leaves through dos_exit. */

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

        .data
        .globl  _image, _stub_info, _data_selector
        .balign 4
_image: .long   etext, data_start, end, 0
_stub_info:
        .long   0, 0
_data_selector:
        .word   0

        .section .bss
        .globl  small_stack_top
        .balign 16
        .space  SMALL_STACK_SIZE
small_stack_top:
