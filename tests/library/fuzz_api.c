/* The libFuzzer target for sequences of API calls. Build it with heap.c and the files in wild/. */
#include "wild/wild.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    run_wild_one_way(data, size);
    return 0;
}
