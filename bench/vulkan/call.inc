// Adds the results of one call to `sum`, in any language. The build defines SIGNATURE as a row's first columns,
// and VARIED as what flips the first operand's low word.
#include "../../tests/common/signatures.h"

#define WORD(i) operand(i, index, uint(i == 0u) * VARIED)
#define PUT(i, word) sum += fold(word);
#define CALL_OF(signature) CALL signature

CALL_OF(SIGNATURE)
