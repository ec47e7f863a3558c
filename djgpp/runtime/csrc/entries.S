/* Entry points for IRQs and CPU exceptions. Both arrive on the host's stack with only CS known. */

#include "segments.h"

#define IRQ_STACK_SIZE 4096

/* One entry point for each number, which pushes it and goes on to `common`, and a table of them. */
.macro  entries table, common, numbers:vararg
        .data
        .globl  \table
        .balign 4
\table:
  .irp  number, \numbers
        .text
1:      push    $\number
        jmp     \common
        .data
        .long   1b
  .endr
        .text
.endm

.macro  load_segments
        mov     %cs:DATA_SELECTOR_SLOT, %ds
        mov     _data_selector, %es
        mov     _low_selector, %fs
        cld
.endm

        entries _irq_entries, irq, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15

/* Interrupts stay off until the end, so one stack serves every handler. */
irq:    pusha
        mov     32(%esp), %eax
        push    %ds
        push    %es
        push    %fs
        load_segments
        mov     %ss, %esi
        mov     %esp, %edi
        mov     _data_selector, %ss
        mov     $irq_stack_top, %esp
        push    %eax
        call    _irq_dispatch
        mov     %esi, %ss
        mov     %edi, %esp
        pop     %fs
        pop     %es
        pop     %ds
        popa
        add     $4, %esp
        sti                             /* IRET alone cannot, where the host virtualises the flag. */
        iret

        entries _fault_entries, fault, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14

/* The host's frame, as it lies above the saved DS and EAX. */
#define NUMBER 8
#define ERROR_CODE 20
#define EIP 24
#define CS 28
#define ESP 36
#define SS 40

/* The top of the small stack becomes a struct Fault, and the host is told to resume at `report`. */
#define FAULT_REST (small_stack_top - 12)

fault:  push    %eax
        push    %ds
        mov     %cs:DATA_SELECTOR_SLOT, %ds
        mov     NUMBER(%esp), %eax
        mov     %eax, FAULT_REST
        mov     ERROR_CODE(%esp), %eax
        mov     %eax, FAULT_REST + 4
        mov     EIP(%esp), %eax
        mov     %eax, FAULT_REST + 8
        mov     ESP(%esp), %eax
        mov     %eax, faulty_esp
        movl    $report, EIP(%esp)
        mov     %cs, CS(%esp)
        movl    $FAULT_REST, ESP(%esp)
        mov     %ds, SS(%esp)
        pop     %ds
        pop     %eax
        add     $4, %esp
        lret

report: pusha
        load_segments
        mov     faulty_esp, %eax
        mov     %eax, 12(%esp)
        sti
        push    %esp
        call    _dosrt_fault

        .section .bss
        .balign 4
faulty_esp:
        .space  4
        .space  IRQ_STACK_SIZE
irq_stack_top:
