/* vectors.py says what each of these does. Only they are compiled for AVX2, so the program still
   runs on a processor without it. A row of 32 units is two registers, `low` and `high`. */
#pragma once

#if defined(__x86_64__) || defined(_M_X64)
#include <immintrin.h>

#ifdef _MSC_VER
#include <intrin.h>
#define AVX2 static
#define cpuid(leaf, r) __cpuidex(r, leaf, 0)
#define saved_registers() _xgetbv(0)
#else
#include <cpuid.h>
#define AVX2 static __attribute__((target("avx2")))
#define cpuid(leaf, r) __cpuid_count(leaf, 0, r[0], r[1], r[2], r[3])
static unsigned saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

/* The processor has to have it, and the system has to save its registers. */
static int avx2_is_supported(void) {
    int highest[4], basic[4], extended[4];
    cpuid(0, highest);
    cpuid(1, basic);
    cpuid(7, extended);
    int has_it = highest[0] >= 7 && basic[2] >> 27 & 1 && extended[1] >> 5 & 1;
    return has_it && (saved_registers() & 6) == 6;
}

enum { ROW = 32, HALF_ROW = 16, TABLE_ROWS = 6, DENSE_BITS = 12 };
#define LOAD(p) _mm256_loadu_si256((const __m256i *)(p))
#define STORE(p, v) _mm256_storeu_si256((__m256i *)(p), v)
#define ZERO _mm256_setzero_si256()

AVX2 inline void add_widened(__m256i *sums, __m256i half_row) {
    __m128i low = _mm256_castsi256_si128(half_row), high = _mm256_extracti128_si256(half_row, 1);
    sums[0] = _mm256_add_epi32(sums[0], _mm256_cvtepi16_epi32(low));
    sums[1] = _mm256_add_epi32(sums[1], _mm256_cvtepi16_epi32(high));
}

AVX2 void embed_rows(short *points, int *total, const short *table, const int *job, int count) {
    __m256i sums[4] = {LOAD(total), LOAD(total + 8), LOAD(total + 16), LOAD(total + 24)};
    for (; count--; job += 1 + TABLE_ROWS) {
        for (int half = 0; half < 2; half++) {
            short *point = points + job[0] * ROW + half * HALF_ROW;
            __m256i sum = ZERO;
            for (int feature = 1; feature <= TABLE_ROWS; feature++)
                sum = _mm256_add_epi16(sum, LOAD(table + job[feature] * ROW + half * HALF_ROW));
            sum = _mm256_max_epi16(sum, ZERO);
            add_widened(sums + 2 * half, _mm256_sub_epi16(sum, LOAD(point)));
            STORE(point, sum);
        }
    }
    for (int part = 0; part < 4; part++) STORE(total + 8 * part, sums[part]);
}

AVX2 inline __m256i opposite_sum(const short *at, ptrdiff_t step) {
    return _mm256_adds_epi16(LOAD(at - step), LOAD(at + step));
}

AVX2 inline __m256i ring_sum(const short *at, ptrdiff_t right, ptrdiff_t up) {
    __m256i straight = _mm256_adds_epi16(opposite_sum(at, right), opposite_sum(at, up));
    __m256i slanted = _mm256_adds_epi16(opposite_sum(at, up + right), opposite_sum(at, up - right));
    return _mm256_adds_epi16(straight, slanted);
}

AVX2 void convolve_rows(short *mixed, const short *points, const short *kernel, const int *cells,
                        int count, ptrdiff_t stride) {
    for (int half = 0; half < ROW; half += HALF_ROW) {
        __m256i own = LOAD(kernel + half), inner = LOAD(kernel + ROW + half);
        __m256i outer = LOAD(kernel + 2 * ROW + half);
        for (ptrdiff_t index = 0; index < count; index++) {
            const short *at = points + (ptrdiff_t)cells[index] * ROW + half;
            __m256i first = _mm256_mulhrs_epi16(ring_sum(at, ROW, stride * ROW), inner);
            __m256i second = _mm256_mulhrs_epi16(ring_sum(at, 2 * ROW, 2 * stride * ROW), outer);
            __m256i sum = _mm256_adds_epi16(_mm256_mulhrs_epi16(LOAD(at), own), first);
            STORE(mixed + index * ROW + half, _mm256_adds_epi16(sum, second));
        }
    }
}

AVX2 inline __m256i pair_at(const short *source) {
    int pair;
    memcpy(&pair, source, sizeof pair);
    return _mm256_set1_epi32(pair);
}

AVX2 inline void store_outputs(short *target, const __m256i *sums, int least) {
    for (int half = 0; half < 2; half++) {
        __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * half], DENSE_BITS),
                                            _mm256_srai_epi32(sums[2 * half + 1], DENSE_BITS));
        packed = _mm256_permute4x64_epi64(packed, 0xD8); /* Packing interleaves the lanes. */
        STORE(target + half * HALF_ROW, _mm256_max_epi16(packed, _mm256_set1_epi16((short)least)));
    }
}

/* Two sets of 32 outputs at once, which share the loads of their weights or of their inputs. */
AVX2 inline void dense_twice(short *target, const short *source, const short *weights,
                             const int *bias, ptrdiff_t inputs, ptrdiff_t outputs, int least,
                             ptrdiff_t next_row, ptrdiff_t next_output) {
    __m256i sums[4], next_sums[4];
    for (int part = 0; part < 4; part++) {
        sums[part] = LOAD(bias + 8 * part);
        next_sums[part] = LOAD(bias + next_output + 8 * part);
    }
    for (ptrdiff_t input = 0; input < inputs; input += 2) {
        __m256i pair = pair_at(source + input);
        __m256i next_pair = pair_at(source + next_row * inputs + input);
        for (int part = 0; part < 4; part++) {
            const short *some = weights + input * outputs + HALF_ROW * part;
            __m256i next_products = _mm256_madd_epi16(next_pair, LOAD(some + 2 * next_output));
            sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(pair, LOAD(some)));
            next_sums[part] = _mm256_add_epi32(next_sums[part], next_products);
        }
    }
    store_outputs(target, sums, least);
    store_outputs(target + next_row * outputs + next_output, next_sums, least);
}

/* A layer has 64 outputs, or 32, and then goes two rows at a time. */
AVX2 void dense_rows(short *target, const short *source, const short *weights, const int *bias,
                     ptrdiff_t inputs, ptrdiff_t outputs, int least, int count) {
    for (ptrdiff_t row = 0; row < count; row += outputs == ROW ? 2 : 1) {
        short *to = target + row * outputs;
        const short *from = source + row * inputs;
        if (outputs == ROW)
            dense_twice(to, from, weights, bias, inputs, ROW, least, row + 1 < count, 0);
        else
            dense_twice(to, from, weights, bias, inputs, 2 * ROW, least, 0, ROW);
    }
}

AVX2 void pool_rows(int *totals, const short *rows, int count) {
    for (int half = 0; half < ROW; half += HALF_ROW) {
        __m256i sums[2] = {ZERO, ZERO}, maxima[2] = {ZERO, ZERO}, most = ZERO;
        for (ptrdiff_t row = 0; row < count; row++) {
            most = _mm256_max_epi16(most, LOAD(rows + row * ROW + half));
            add_widened(sums, LOAD(rows + row * ROW + half));
        }
        add_widened(maxima, most);
        for (int part = 0; part < 2; part++) {
            STORE(totals + half + 8 * part, sums[part]);
            STORE(totals + ROW + half + 8 * part, maxima[part]);
        }
    }
}

AVX2 inline __m256i products(const short *rows, ptrdiff_t row, __m256i low, __m256i high) {
    return _mm256_add_epi32(_mm256_madd_epi16(LOAD(rows + row * ROW), low),
                            _mm256_madd_epi16(LOAD(rows + row * ROW + HALF_ROW), high));
}

/* Four at a time, so both lists need room for three more, and those rows must exist. */
AVX2 void add_row_dots(int *dots, const short *rows, const int *chosen, int count,
                       const short *factors) {
    __m256i low = LOAD(factors), high = LOAD(factors + HALF_ROW);
    for (int index = 0; index < count; index += 4) {
        __m256i each[4];
        for (int row = 0; row < 4; row++) each[row] = products(rows, chosen[index + row], low, high);
        __m256i lanes = _mm256_hadd_epi32(_mm256_hadd_epi32(each[0], each[1]),
                                          _mm256_hadd_epi32(each[2], each[3]));
        __m128i four = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
        __m128i *target = (__m128i *)(dots + index);
        _mm_storeu_si128(target, _mm_add_epi32(_mm_loadu_si128(target), four));
    }
}

#define SHORTS(view) ((short *)(view).data)
#define avx2_embed(points, total, table, ...) embed_rows(SHORTS(points), total, SHORTS(table), __VA_ARGS__)
#define avx2_convolve(mixed, points, kernel, ...) \
    convolve_rows(SHORTS(mixed), SHORTS(points), SHORTS(kernel), __VA_ARGS__)
#define avx2_dense(target, source, weights, bias, ...) \
    dense_rows(SHORTS(target), SHORTS(source), SHORTS(weights), (int *)(bias).data, __VA_ARGS__)
#define avx2_pool(totals, rows, count) pool_rows(totals, SHORTS(rows), count)
#define avx2_add_dots(dots, rows, chosen, count, factors, first) \
    add_row_dots(dots, SHORTS(rows), chosen, count, SHORTS(factors) + (first))

#else
#define avx2_is_supported() 0
#define avx2_embed(...)
#define avx2_convolve(...)
#define avx2_dense(...)
#define avx2_pool(...)
#define avx2_add_dots(...)
#endif
