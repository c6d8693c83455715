#include "tests/benchmarks/yardstick.h"

float camber::test::yardstickScan(const float* p, int n, float x, float y, float z)
{
    float best = 1e30f, at = 0;
    for (int i = 0; i < n; i++, p += 3) {
        float dx = p[3] - p[0], dy = p[4] - p[1], dz = p[5] - p[2];
        float ex = x - p[0], ey = y - p[1], ez = z - p[2];
        float t = (ex * dx + ey * dy + ez * dz) / (dx * dx + dy * dy + dz * dz);
        t = t < 0 ? 0 : t > 1 ? 1 : t;
        ex -= t * dx, ey -= t * dy, ez -= t * dz;
        float d = ex * ex + ey * ey + ez * ez;
        if (d < best)
            best = d, at = i + t;
    }
    return at;
}
