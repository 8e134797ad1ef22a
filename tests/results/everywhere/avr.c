// The self-test on an AVR, where int has 16 bits. It reports on the serial port, and then halts simavr.
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "self_test.h"

static void print(const char *text) {
    for (; *text != '\0'; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

int main(void) {
    const char *wrong = self_test_wrong_function();
    UCSR0B = 1 << TXEN0;
    print(wrong ? wrong : "all");
    print(wrong ? " is WRONG\n" : " are right\n");
    cli();
    sleep_mode();
}
