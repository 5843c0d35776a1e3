#include "core/demo/network.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace signalbox {

std::vector<Sample> spiralSamples(size_t count, std::mt19937& random) {
    std::uniform_real_distribution<float> radius(0.1F, 1.0F);
    std::normal_distribution<float> blur(0.0F, 0.42F);
    std::vector<Sample> samples;
    samples.reserve(count);
    for (size_t i = 0; i < count; ++i) {
        const size_t spiral = i % 3;
        const float distance = radius(random);
        const float angle = 7 * distance + float(spiral) * 2 * std::numbers::pi_v<float> / 3 + blur(random);
        samples.push_back({{2 * distance * std::cos(angle), 2 * distance * std::sin(angle)}, spiral});
    }
    return samples;
}

Network::Network(size_t hidden, std::mt19937& random) : units_(hidden), velocity_(hidden) {
    std::normal_distribution<float> normal;
    for (Unit& unit : units_) {
        for (size_t i = 0; i < unit.size(); ++i)
            unit[i] = normal(random) * (i < 3 ? 0.8F : 0.5F / std::sqrt(float(hidden)));
    }
}

Network::Score Network::pass(std::span<const Sample> samples, std::vector<Unit>* gradient) const {
    const float share = 1.0F / float(samples.size());
    std::vector<float> active(units_.size());
    Score score;
    for (const Sample& sample : samples) {
        std::array<float, kClasses> logits{};
        for (size_t u = 0; u < units_.size(); ++u) {
            const Unit& unit = units_[u];
            active[u] = std::tanh(unit[0] * sample.position[0] + unit[1] * sample.position[1] + unit[2]);
            for (size_t c = 0; c < kClasses; ++c)
                logits[c] += unit[3 + c] * active[u];
        }
        const float largest = std::ranges::max(logits);
        float total = 0;
        for (const float logit : logits)
            total += std::exp(logit - largest);
        score.loss += share * (std::log(total) + largest - logits[sample.spiral]);
        score.accuracy += logits[sample.spiral] == largest ? share : 0;

        for (size_t c = 0; gradient && c < kClasses; ++c) {
            const float error = share * (std::exp(logits[c] - largest) / total - (c == sample.spiral ? 1.0F : 0.0F));
            for (size_t u = 0; u < units_.size(); ++u) {
                Unit& slope = (*gradient)[u];
                const float inner = error * units_[u][3 + c] * (1 - active[u] * active[u]);
                slope[0] += inner * sample.position[0];
                slope[1] += inner * sample.position[1];
                slope[2] += inner;
                slope[3 + c] += error * active[u];
            }
        }
    }
    return score;
}

Network::Score Network::train(std::span<const Sample> batch, float learningRate) {
    constexpr float kMomentum = 0.9F;
    std::vector<Unit> gradient(units_.size());
    Score score = pass(batch, &gradient);
    for (size_t u = 0; u < units_.size(); ++u) {
        for (size_t i = 0; i < units_[u].size(); ++i) {
            score.gradientNorm += gradient[u][i] * gradient[u][i];
            velocity_[u][i] = kMomentum * velocity_[u][i] + gradient[u][i];
            units_[u][i] -= learningRate * velocity_[u][i];
        }
    }
    score.gradientNorm = std::sqrt(score.gradientNorm);
    return score;
}

} // namespace signalbox
