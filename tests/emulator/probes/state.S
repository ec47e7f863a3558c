/* STATE.COM: writes to standard output what a program must leave as it found it, and both clocks.
 * `PcState` in mod.rs reads the record. */

        .code16
        .set    ORIGIN, 0x100

        cld
        mov     $buffer + ORIGIN, %di
        xor     %ax, %ax
        mov     %ax, %fs

        mov     %fs:0x46C, %eax                 /* The BIOS clock. */
        stosl
  .irp  register, 0, 2, 4                       /* The CMOS clock: seconds, minutes, hours. */
        mov     $\register, %al
        out     %al, $0x70
        in      $0x71, %al
        stosb
  .endr

        mov     %fs:0x449, %al                  /* Video mode. */
        stosb
        mov     %fs:0x417, %al                  /* Shift, Ctrl and Alt. */
        and     $0x0F, %al
        stosb
        in      $0x21, %al                      /* IRQ masks. */
        stosb
        in      $0xA1, %al
        stosb
        in      $0x61, %al                      /* Speaker gate. */
        and     $0x03, %al
        stosb
        mov     $0xE2, %al                      /* Mode of PIT channel 0. */
        out     %al, $0x43
        in      $0x40, %al
        and     $0x0E, %al
        stosb

        push    %es                             /* Events that a mouse handler is waiting for. */
        mov     $0x14, %ax
        xor     %cx, %cx
        int     $0x33
        pop     %es
        mov     %cx, %ax
        stosw

        mov     $0x4300, %ax                    /* Free XMS memory. */
        int     $0x2F
        xor     %dx, %dx
        cmp     $0x80, %al
        jne     1f
        push    %es
        mov     $0x4310, %ax
        int     $0x2F
        push    %es
        push    %bx
        mov     %sp, %bp
        mov     $0x08, %ah
        lcall   *(%bp)
        add     $4, %sp
        pop     %es
1:      mov     %dx, %ax
        stosw

        mov     %fs:0x44A, %al                  /* Columns, last row and font height. */
        stosb
        mov     %fs:0x484, %ax
        stosw
        mov     %fs:0x463, %dx                  /* The last scan line's low byte. */
        mov     $0x12, %al
        out     %al, %dx
        inc     %dx
        in      %dx, %al
        stosb

        xor     %si, %si                        /* Interrupt vectors. */
        mov     $256, %cx
        rep movsl %fs:(%si), %es:(%di)

        mov     $buffer + ORIGIN, %dx
        mov     %di, %cx
        sub     %dx, %cx
        mov     $1, %bx
        mov     $0x40, %ah
        int     $0x21
        ret
buffer:
