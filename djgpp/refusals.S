/* Takes the place of the go32 stub's "Load error" messages, which name no remedy and send the owner
 * of a 286 for a DPMI host. src/cli/link/refusals.rs puts it behind the stub.
 *
 * The stub jumps here with its error number in AL, in either mode and on any CPU. */

        .code16
        .arch   i8086
        .set    ORIGIN, 0xA00                   /* As in refusals.rs. */
        .set    NO_DOS_MEMORY, 105
        .set    NO_DPMI_MEMORY, 108
        .set    OLD_DOS, 109
        .set    NO_HOST, 110

.macro  on      number, text
        mov     $\text + ORIGIN, %si
        cmp     $\number, %al
        je      refuse
.endm

        on      NO_DOS_MEMORY, conventional_text
        on      NO_DPMI_MEMORY, extended_text
        on      OLD_DOS, old_dos_text
        mov     $host_failed_text + ORIGIN, %si
        cmp     $NO_HOST, %al
        jne     refuse

        /* Before the 386, bits 12-14 of the flags cannot be both set and cleared in real mode. */
        pushf
        mov     $0x7000, %ax
        push    %ax
        popf
        pushf
        pop     %ax
        popf
        mov     $old_cpu_text + ORIGIN, %si
        test    $0x80, %ah
        jnz     refuse
        test    $0x70, %ah
        jz      refuse

        .arch   i386
        smsw    %ax
        mov     $v86_text + ORIGIN, %si
        test    $1, %al                         /* Protected mode, seen from DOS, is V86 mode. */
        jnz     refuse
        mov     $no_host_text + ORIGIN, %si

refuse: mov     %cs:(%si), %dl
        inc     %si
        mov     $0x02, %ah
        int     $0x21
        cmpb    $0, %cs:(%si)
        jne     refuse
        mov     $0x4C02, %ax                    /* The errorlevel for missing hardware. */
        int     $0x21

conventional_text:
        .ascii  "Not enough memory: too little conventional memory is free.\r\n"
        .asciz  "Remove a resident program or a driver and try again.\r\n"
extended_text:
        .ascii  "Not enough memory: too little extended memory is free.\r\n"
        .asciz  "Remove or shrink a disk cache (SMARTDRV) or RAM disk and try again.\r\n"
old_dos_text:
        .asciz  "This program needs DOS 3 or later.\r\n"
host_failed_text:
        .ascii  "The DPMI host could not start this program.\r\n"
        .asciz  "Free some memory, or start DOS without its memory manager.\r\n"
old_cpu_text:
        .asciz  "This program needs a 386 or later, and this PC has an older CPU.\r\n"
v86_text:
        .ascii  "Under a memory manager such as EMM386 this program needs a DPMI host.\r\n"
        .asciz  "Put CWSDPMI.EXE beside the program, or start DOS without the memory manager.\r\n"
no_host_text:
        .ascii  "This program needs a DPMI host.\r\n"
        .asciz  "Start it with PLAY, or put CWSDPMI.EXE beside it.\r\n"
