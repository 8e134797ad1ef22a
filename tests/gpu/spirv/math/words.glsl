uint cases_low(double word) { return unpackDouble2x32(word).x; }
uint cases_high(double word) { return unpackDouble2x32(word).y; }
