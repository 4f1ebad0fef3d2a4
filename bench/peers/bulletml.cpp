// Drives libBulletML: no culling, no contacts, a fixed target, and 0.5 for the rank and every draw.
// Usage: bulletml TICKS FILE... Each line of input is a number of passes over all the files, answered by their
// milliseconds; 0 is answered by each file's shots fired and bullets left.
#include <bulletml/bulletmlparser.h>  // first, since the next header needs it
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

struct Runner;

struct Body {
  double x, y, direction, speed, ax = 0, ay = 0, vx = 0, vy = 0;
  // The velocity is worked out again only after a script has changed it.
  bool stale = true, gone = false;
  std::unique_ptr<Runner> runner;
};

static std::vector<Body> born;
static Body *body;
static int tick;

struct Runner final : BulletMLRunner {
  explicit Runner(BulletMLParser *parser) : BulletMLRunner(parser) {}
  explicit Runner(BulletMLState *state) : BulletMLRunner(state) {}
  double getBulletDirection() override { return body->direction; }
  double getAimDirection() override {
    const double degrees = std::atan2(200 - body->x, body->y - 448) * 180 / M_PI;
    return degrees < 0 ? degrees + 360 : degrees;
  }
  double getBulletSpeed() override { return body->speed; }
  double getBulletSpeedX() override { return body->ax; }
  double getBulletSpeedY() override { return body->ay; }
  double getDefaultSpeed() override { return 1; }
  double getRank() override { return 0.5; }
  double getRand() override { return 0.5; }
  int getTurn() override { return tick; }
  void createSimpleBullet(double direction, double speed) override { born.push_back({body->x, body->y, direction, speed}); }
  void createBullet(BulletMLState *state, double direction, double speed) override {
    createSimpleBullet(direction, speed);
    born.back().runner = std::make_unique<Runner>(state);
  }
  void doVanish() override { body->gone = true; }
  void doChangeDirection(double value) override { body->direction = value, body->stale = true; }
  void doChangeSpeed(double value) override { body->speed = value, body->stale = true; }
  void doAccelX(double value) override { body->ax = value, body->stale = true; }
  void doAccelY(double value) override { body->ay = value, body->stale = true; }
};

static void step(Body &b) {
  if (b.runner) {
    body = &b;
    b.runner->run();
  }
  if (b.stale) {
    b.vx = b.speed * std::sin(b.direction * M_PI / 180) + b.ax;
    b.vy = -b.speed * std::cos(b.direction * M_PI / 180) + b.ay;
    b.stale = false;
  }
  b.x += b.vx;
  b.y += b.vy;
}

struct Counts {
  size_t fired, live;
};

static Counts play(BulletMLParser *parser, int ticks) {
  Body emitter{256, 128, 180, 0};
  emitter.runner = std::make_unique<Runner>(parser);
  static std::vector<Body> bullets;
  bullets.clear();
  size_t fired = 0;
  for (tick = 0; tick < ticks; tick++) {
    if (!emitter.gone) step(emitter);
    size_t kept = 0;
    for (Body &b : bullets) {
      step(b);
      if (b.gone) continue;
      if (&bullets[kept] != &b) bullets[kept] = std::move(b);
      kept++;
    }
    bullets.erase(bullets.begin() + kept, bullets.end());
    fired += born.size();
    for (Body &b : born) bullets.push_back(std::move(b));
    born.clear();
  }
  return {fired, bullets.size()};
}

int main(int argc, char **argv) {
  std::vector<BulletMLParser *> parsers;
  for (int i = 2; i < argc; i++) {
    parsers.push_back(new BulletMLParserTinyXML(argv[i]));
    parsers.back()->build();
  }
  std::vector<Counts> counts(parsers.size());
  for (int passes; std::scanf("%d", &passes) == 1; std::fflush(stdout)) {
    const auto start = std::chrono::steady_clock::now();
    for (int pass = 0; pass < passes; pass++) {
      for (size_t i = 0; i < parsers.size(); i++) counts[i] = play(parsers[i], std::atoi(argv[1]));
    }
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (passes > 0) std::printf("%.6f", taken.count());
    for (size_t i = 0; passes == 0 && i < counts.size(); i++) std::printf("%zu %zu ", counts[i].fired, counts[i].live);
    std::putchar('\n');
  }
}
