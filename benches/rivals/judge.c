// A contest entry for Baekjoon 15990. It checks nothing, and wants one LF after each number.
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#define LAST 100000
#define CHUNK 65536
#define P 1000000009u

static struct { char text[15]; uint8_t len; } answer[LAST + 1];
static uint32_t ending[4][3], query[CHUNK / 2];
static char input[CHUNK + 8], output[CHUNK * 6], triple[1000][4];

static void prepare(void) {
  for (int i = 0; i < 1000; i++)
    memcpy(triple[i], (char[]){'0' + i / 100, '0' + i / 10 % 10, '0' + i % 10, '\n'}, 4);
  for (int n = 1; n <= LAST; n++) {
    uint32_t *row = ending[n & 3], *a = ending[(n + 3) & 3], *b = ending[(n + 2) & 3], *c = ending[(n + 1) & 3];
    row[0] = (a[1] + a[2] + (n == 1)) % P;
    row[1] = (b[0] + b[2] + (n == 2)) % P;
    row[2] = (c[0] + c[1] + (n == 3)) % P;
    // Every count in the table has at most nine digits.
    uint32_t count = (row[0] + row[1] + row[2]) % P, len = 2;
    for (uint32_t power = 10; power <= 100000000; power *= 10) len += count >= power;
    char *text = answer[n].text;
    memcpy(text, triple[count / 1000000], 4);
    memcpy(text + 3, triple[count / 1000 % 1000], 4);
    memcpy(text + 6, triple[count % 1000], 4);
    if (len < 10) memmove(text, text + 10 - len, len);
    answer[n].len = len;
  }
}

int main(void) {
  prepare();
  long held = 0, got, skipping = 1; // The line with T.
  while ((got = read(0, input + held, CHUNK - held)) > 0) {
    long size = held + got, whole = size, at = 0, queries = 0, written = 0;
    while (whole && input[whole - 1] != '\n') whole--;
    while (skipping && at < whole) skipping = input[at++] != '\n';
    while (at < whole) {
      uint64_t bytes;
      memcpy(&bytes, input + at, 8);
      uint64_t stop = __builtin_ctzll(~bytes & 0x1010101010101010);
      at += stop / 8 + 1;
      bytes = (bytes << (68 - stop) & 0x0f0f0f0f0f0f0f0f) * 2561 >> 8;
      bytes = (bytes & 0x00ff00ff00ff00ff) * 6553601 >> 16;
      query[queries++] = (bytes & 0x0000ffff0000ffff) * 42949672960001 >> 32;
    }
    for (long i = 0; i < queries; i++) {
      memcpy(output + written, &answer[query[i]], 16);
      written += answer[query[i]].len;
    }
    if (write(1, output, written) != written) return 1;
    memmove(input, input + whole, held = size - whole);
  }
}
