/* Finds the words that a step changed. */
#include "odds/state_changes.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { LINE_WORDS = 8, FEW_SUSPECTS = 6 };

typedef uint64_t WordPair __attribute__((vector_size(16), may_alias, aligned(8)));

bool workbench_begin(Workbench *bench, size_t state_size)
{
    size_t line = LINE_WORDS * sizeof(uint64_t);
    bench->words = (state_size + line - 1) / line * LINE_WORDS;
    bench->state = calloc(bench->words, sizeof(uint64_t));
    bench->original = calloc(bench->words, sizeof(uint64_t));
    bench->known = calloc(bench->words, sizeof(KnownChange));
    bench->suspects = calloc(bench->words, sizeof(size_t));
    return bench->suspects && bench->state && bench->original && bench->known;
}

void workbench_free(Workbench *bench)
{
    free(bench->state);
    free(bench->original);
    free(bench->known);
    free(bench->suspects);
}

void workbench_load(Workbench *bench, const void *state, size_t state_size)
{
    memcpy(bench->state, state, state_size);
    memcpy(bench->original, state, state_size);
    if (bench->suspect_count > FEW_SUSPECTS)
        bench->suspect_count = 0;
}

static inline WordPair bits_changed(const uint64_t *first, const uint64_t *second)
{
    return *(const WordPair *)first ^ *(const WordPair *)second;
}

static inline Fingerprint word_print(size_t at, uint64_t word)
{
    const uint64_t key[] = {at, word};
    XXH128_hash_t hash = XXH3_128bits(key, sizeof key);
    return (Fingerprint){hash.low64, hash.high64};
}

static void learn(KnownChange *known, size_t at, uint64_t from, uint64_t to)
{
    bool is_unused = known->from == known->to;
    Fingerprint before =
        is_unused || known->from != from ? word_print(at, from) : known->from_print;
    Fingerprint after = word_print(at, to);
    *known = (KnownChange){from, to, before, {after.low - before.low, after.high - before.high}};
}

/* Adds the words that still differ, passing over a line of them at a time. */
static void find_suspects(Workbench *bench)
{
    const uint64_t *state = bench->state;
    const uint64_t *original = bench->original;
    for (size_t line = 0, words = bench->words; line < words; line += LINE_WORDS) {
        const uint64_t *now = state + line;
        const uint64_t *then = original + line;
        WordPair bits = bits_changed(now, then) | bits_changed(now + 2, then + 2) |
                        bits_changed(now + 4, then + 4) | bits_changed(now + 6, then + 6);
        if (__builtin_expect((bits[0] | bits[1]) == 0, 1))
            continue;
        for (size_t i = 0; i < LINE_WORDS; i++)
            if (now[i] != then[i])
                bench->suspects[bench->suspect_count++] = line + i;
    }
}

/* Takes the changes of the suspects from `first` on, and gives the end of their list. */
static inline Change *take_suspects(const Workbench *bench, size_t first, Change *next,
                                    Fingerprint *sum)
{
    for (size_t i = first, count = bench->suspect_count; i < count; i++) {
        size_t at = bench->suspects[i];
        uint64_t from = bench->original[at];
        uint64_t to = bench->state[at];
        if (from == to)
            continue;
        KnownChange *known = &bench->known[at];
        if (known->from != from || known->to != to)
            learn(known, at, from, to);
        sum->low += known->difference.low;
        sum->high += known->difference.high;
        *next++ = (Change){at, to};
        bench->state[at] = from;
    }
    return next;
}

size_t workbench_take_changes(Workbench *bench, Change *changes, Fingerprint *print)
{
    Fingerprint sum = *print;
    size_t old_suspects = bench->suspect_count;
    Change *end = take_suspects(bench, 0, changes, &sum);
    find_suspects(bench);
    end = take_suspects(bench, old_suspects, end, &sum);
    *print = sum;
    return (size_t)(end - changes);
}
