/* Samples the client with the real-time clock's interrupt. Only sampler.S has this. */

        .set    RTC_INDEX, 0x70
        .set    RTC_DATA, 0x71
        .set    RTC_RATE, 0x0A
        .set    RTC_CONTROL, 0x0B
        .set    RTC_CAUSE, 0x0C
        .set    RTC_8192_HZ, 0x23
        .set    RTC_QUIET, 0x02
        .set    RTC_PERIODIC, 0x42
        .set    RTC_VECTOR, 0x70
        .set    SLAVE_PIC, 0xA0
        .set    END_OF_INTERRUPT, 0x20

.macro  write_rtc register, value
        mov     $\register, %al
        out     %al, $RTC_INDEX
        mov     $\value, %al
        out     %al, $RTC_DATA
.endm

.macro  acknowledge_rtc
        mov     $RTC_CAUSE, %al
        out     %al, $RTC_INDEX
        in      $RTC_DATA, %al
        mov     $END_OF_INTERRUPT, %al
        out     %al, $SLAVE_PIC
        out     %al, $MASTER_PIC
.endm

start_sampling:
        xor     %ax, %ax
        call    map_data_segment
        mov     %bx, all_memory
        mov     $-1, %eax
        call    set_limit
        movw    $take_sample, idt + RTC_VECTOR * 8
        mov     $skip_sample, %dx
        mov     $0x2500 + RTC_VECTOR, %ax
        int     $0x21
        write_rtc RTC_RATE, RTC_8192_HZ
        write_rtc RTC_CONTROL, RTC_PERIODIC
        in      $SLAVE_PIC + 1, %al
        and     $~1, %al
        out     %al, $SLAVE_PIC + 1
        ret

stop_sampling:
        push    %ax
        cli
        write_rtc RTC_CONTROL, RTC_QUIET
        in      $SLAVE_PIC + 1, %al
        or      $1, %al
        out     %al, $SLAVE_PIC + 1
        sti
        pop     %ax
        ret

/* In protected mode, on the client's stack. */
take_sample:
        push    %eax
        push    %ebx
        push    %ds
        mov     10(%esp), %eax                  /* The client's EIP. */
        mov     %cs:all_memory, %ds
        mov     $SAMPLES, %ebx
        cmpl    $SAMPLES_END - SAMPLES, (%ebx)
        jae     1f
        addl    $4, (%ebx)
        add     (%ebx), %ebx
        mov     %eax, (%ebx)
1:      acknowledge_rtc
        pop     %ds
        pop     %ebx
        pop     %eax
        iretl

/* In real mode. The BIOS's handler would switch the interrupt off. */
skip_sample:
        push    %ax
        acknowledge_rtc
        pop     %ax
        iret

all_memory:
        .word   0
