#pragma once

#include <array>
#include <random>
#include <span>
#include <vector>

namespace signalbox {

/// A point of the plane, and which of three interleaved spirals it was drawn from.
struct Sample {
    std::array<float, 2> position;
    size_t spiral;
};

[[nodiscard]] std::vector<Sample> spiralSamples(size_t count, std::mt19937& random);

/// A classifier with one hidden tanh layer, trained by gradient descent with momentum.
class Network {
public:
    struct Score {
        float loss = 0;
        float accuracy = 0;
        float gradientNorm = 0;
    };

    Network(size_t hidden, std::mt19937& random);

    [[nodiscard]] Score evaluate(std::span<const Sample> samples) const { return pass(samples, nullptr); }
    Score train(std::span<const Sample> batch, float learningRate);

private:
    static constexpr size_t kClasses = 3;
    /// A hidden unit's two input weights, its bias, and its weight for each class.
    using Unit = std::array<float, 3 + kClasses>;

    Score pass(std::span<const Sample> samples, std::vector<Unit>* gradient) const;

    std::vector<Unit> units_;
    std::vector<Unit> velocity_;
};

} // namespace signalbox
