// The drift workload as plain C, which the compiler vectorises. It only counts overlaps.
// Usage: drift SCENE BULLETS SHOTS ENEMIES. Each line of input is a number of ticks, answered by their milliseconds;
// 0 is answered by all the positions.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  long count;
  double *x, *y, *vx, *vy;
} Bodies;

static long drift(long count, double *restrict xs, double *restrict ys, const double *restrict vx,
                  const double *restrict vy) {
  long hits = 0;
  for (long i = 0; i < count; i++) {
    double x = xs[i] + vx[i], y = ys[i] + vy[i];
    x += (x < 0 ? 512.0 : 0.0) - (x >= 512 ? 512.0 : 0.0);
    y += (y < 0 ? 512.0 : 0.0) - (y >= 512 ? 512.0 : 0.0);
    xs[i] = x;
    ys[i] = y;
    hits += (fabs(x - 256) <= 8) & (fabs(y - 448) <= 8);
  }
  return hits;
}

static long overlaps(const Bodies *shots, const Bodies *enemies) {
  long hits = 0;
  for (long j = 0; j < enemies->count; j++) {
    const double x = enemies->x[j], y = enemies->y[j];
    for (long i = 0; i < shots->count; i++) hits += (fabs(shots->x[i] - x) <= 20) & (fabs(shots->y[i] - y) <= 20);
  }
  return hits;
}

static double *read_column(FILE *file, long count) {
  double *column = aligned_alloc(64, (count + 7) / 8 * 64);
  if (!column || fread(column, sizeof(double), count, file) != (size_t)count) exit(1);
  return column;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  FILE *file = argc == 5 ? fopen(argv[1], "rb") : NULL;
  if (!file) return 1;
  Bodies groups[3];
  for (int g = 0; g < 3; g++) {
    Bodies *b = &groups[g];
    b->count = atol(argv[2 + g]);
    b->x = read_column(file, b->count);
    b->y = read_column(file, b->count);
    b->vx = read_column(file, b->count);
    b->vy = read_column(file, b->count);
  }
  long hits = 0;
  for (long ticks; scanf("%ld", &ticks) == 1; fflush(stdout)) {
    const double start = now();
    for (long tick = 0; tick < ticks; tick++) {
      for (Bodies *b = groups; b < groups + 3; b++) hits += drift(b->count, b->x, b->y, b->vx, b->vy);
      hits += overlaps(&groups[1], &groups[2]);
    }
    if (ticks > 0) printf("%.6f", now() - start);
    for (Bodies *b = groups; ticks == 0 && hits > 0 && b < groups + 3; b++) {
      for (long i = 0; i < b->count; i++) printf("%.17g ", b->x[i]);
      for (long i = 0; i < b->count; i++) printf("%.17g ", b->y[i]);
    }
    putchar('\n');
  }
}
