/* Every way into an overlay leads through a gate: a JMP while that is open, and else a CALL of
 * overlay_entry. A gate may lead into the middle of a function, so no register or flag may change. */

#include "segments.h"

#define GATE_SIZE 5
#define RETURN_ADDRESS 36

        .text
        .globl  _overlay_entry, _gate_aim

_overlay_entry:
        pushf
        pusha
        subl    $GATE_SIZE, RETURN_ADDRESS(%esp)
        lea     RETURN_ADDRESS(%esp), %eax
        push    %eax
        call    _dosovl_enter
        pop     %eax
        popa
        popf
        ret                             /* To the gate, which is now open. */

_gate_aim:
        mov     4(%esp), %edx
        mov     8(%esp), %al
        mov     12(%esp), %ecx
        sub     %edx, %ecx
        sub     $GATE_SIZE, %ecx
        mov     _image + IMAGE_CODE_ALIAS, %es
        mov     %al, %es:(%edx)
        mov     %ecx, %es:1(%edx)
        mov     _data_selector, %es
        ret
