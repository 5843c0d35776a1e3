// Writes synthetic TensorBoard log directories for benchmarks.
//
//   make_logs PRESET DIR [SCALE]
//
// SCALE multiplies the dimension the preset stresses: runs for `wide`, tags for
// `tags`, steps otherwise. The output depends only on PRESET and SCALE. A JSON
// summary, including where the single-step spike is, goes to stdout.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fs = std::filesystem;

struct Preset {
    std::string_view name;
    int64_t runs, tags, steps;
    int64_t Preset::*scaled;
    bool tensors;       // TF2/Keras encoding instead of simple_value
    int64_t imageEvery; // steps between images; 0 for none
};

constexpr Preset kPresets[] = {
    {"long", 4, 5, 1'000'000, &Preset::steps, false, 0}, {"wide", 1000, 20, 500, &Preset::runs, false, 0},
    {"tags", 2, 5000, 200, &Preset::tags, false, 0},     {"tf2", 4, 5, 250'000, &Preset::steps, true, 0},
    {"media", 4, 5, 25'000, &Preset::steps, false, 20},  {"seeds", 30, 1, 1'000'000, &Preset::steps, false, 0},
};

constexpr int64_t kStartTime = 1'700'000'000;
constexpr size_t kImageBytes = 200'000;
constexpr float kSpikeValue = 50.0f; // tag 0 of every run; its other values are below 4

int64_t spikeStep(const Preset& preset) {
    return preset.steps * 618'033 / 1'000'000;
}

// SplitMix64, because <random>'s distributions differ between standard libraries.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}
    uint64_t next() {
        uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }
    double uniform() { return double(next() >> 11) * 0x1p-53; }
    double noise() { return uniform() + uniform() + uniform() - 1.5; } // bell-shaped

private:
    uint64_t state_;
};

uint32_t maskedCrc32c(std::string_view data) {
    static const auto table = [] {
        std::array<uint32_t, 256> entries{};
        for (uint32_t i = 0; i < 256; ++i) {
            uint32_t crc = i;
            for (int bit = 0; bit < 8; ++bit)
                crc = (crc >> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
            entries[i] = crc;
        }
        return entries;
    }();
    uint32_t crc = ~0u;
    for (unsigned char byte : data)
        crc = table[(crc ^ byte) & 0xff] ^ (crc >> 8);
    crc = ~crc;
    return ((crc >> 15) | (crc << 17)) + 0xa282ead8;
}

template <typename Unsigned>
std::string littleEndian(Unsigned value) {
    std::string out(sizeof value, '\0');
    for (size_t i = 0; i < sizeof value; ++i)
        out[i] = char(value >> (8 * i));
    return out;
}

template <typename Unsigned, typename Float>
std::string floatBytes(Float value) {
    static_assert(sizeof(Unsigned) == sizeof(Float));
    Unsigned bits;
    std::memcpy(&bits, &value, sizeof bits);
    return littleEndian(bits);
}

// A protobuf message in wire format.
class Message {
public:
    Message& integer(int field, uint64_t value) { return key(field, 0).varint(value); }
    Message& float64(int field, double value) { return key(field, 1).raw(floatBytes<uint64_t>(value)); }
    Message& float32(int field, float value) { return key(field, 5).raw(floatBytes<uint32_t>(value)); }
    Message& bytes(int field, std::string_view value) { return key(field, 2).varint(value.size()).raw(value); }
    Message& message(int field, const Message& value) { return bytes(field, value.data()); }
    std::string_view data() const { return data_; }

private:
    Message& key(int field, int wireType) { return varint(uint64_t(field << 3 | wireType)); }
    Message& varint(uint64_t value) {
        for (; value >= 0x80; value >>= 7)
            data_ += char(value | 0x80);
        data_ += char(value);
        return *this;
    }
    Message& raw(std::string_view value) {
        data_ += value;
        return *this;
    }
    std::string data_;
};

// Summary.Value{tag, simple_value}, as PyTorch and tensorboardX write it.
Message simpleValue(std::string_view tag, float value) {
    return Message().bytes(1, tag).float32(2, value);
}

// Summary.Value{tag, tensor, metadata}, as tf.summary.scalar and Keras write it.
Message tensorValue(std::string_view tag, float value) {
    constexpr int kDtFloat = 1;
    const auto tensor = Message().integer(1, kDtFloat).bytes(2, "").bytes(4, floatBytes<uint32_t>(value));
    const auto metadata = Message().message(1, Message().bytes(1, "scalars"));
    return Message().bytes(1, tag).message(8, tensor).message(9, metadata);
}

// Summary.Value{tag, image}. The blob is a PNG signature and noise, so it does not decode.
Message imageValue(std::string_view tag, Random& random) {
    std::string blob = "\x89PNG\r\n\x1a\n";
    while (blob.size() < kImageBytes)
        blob += littleEndian(random.next());
    const auto image = Message().integer(1, 256).integer(2, 256).integer(3, 3).bytes(4, blob);
    return Message().bytes(1, tag).message(4, image);
}

class EventFile {
public:
    EventFile(const fs::path& path, double wallTime) {
        out_.exceptions(std::ios::failbit | std::ios::badbit);
        out_.open(path, std::ios::binary);
        writeRecord(Message().float64(1, wallTime).bytes(3, "brain.Event:2").data());
    }
    void write(double wallTime, int64_t step, const Message& value) {
        Message event;
        event.float64(1, wallTime);
        if (step != 0)
            event.integer(2, uint64_t(step)); // proto3 omits zero
        writeRecord(event.message(5, Message().message(1, value)).data());
    }
    void close() { out_.close(); }

private:
    void writeRecord(std::string_view payload) {
        const std::string length = littleEndian(uint64_t(payload.size()));
        out_ << length << littleEndian(maskedCrc32c(length)) << payload << littleEndian(maskedCrc32c(payload));
    }
    std::ofstream out_;
};

std::string tagName(int64_t index) {
    constexpr const char* kCommon[] = {"train/loss", "train/accuracy", "train/learning_rate", "train/grad_norm",
                                       "perf/samples_per_sec"};
    constexpr const char* kPerLayer[] = {"weight_norm", "grad_norm", "act_mean", "act_std", "update_ratio"};
    if (index < 5)
        return kCommon[index];
    return std::string(kPerLayer[index % 5]) + "/layer_" + std::to_string(index / 5 - 1);
}

// `progress` goes from 0 to 1 over the run; `rate` is how fast this run converges.
float metric(int64_t tag, double progress, double rate, Random& random) {
    const double decay = 1 / (1 + rate * progress);
    switch (tag % 5) {
    case 0: return float((0.2 + 2.3 * decay) * (1 + 0.2 * random.noise()));
    case 1: return float(std::clamp(0.97 - 0.87 * decay + 0.02 * random.noise(), 0.0, 1.0));
    case 2: return float(1e-3 * std::min(progress / 0.05, (1 - progress) / 0.95));
    case 3: return float((0.5 + decay) * (1 + 0.5 * random.noise()));
    default: return float(2400 + 150 * random.noise());
    }
}

// Returns the size of the file written.
uintmax_t writeRun(const Preset& preset, int64_t run, const fs::path& root) {
    char name[32];
    std::snprintf(name, sizeof name, "run_%04lld", static_cast<long long>(run));
    fs::create_directories(root / name);
    const int64_t start = kStartTime + 60 * run;
    const fs::path path =
        root / name / ("events.out.tfevents." + std::to_string(start) + ".bench.1.0" + (preset.tensors ? ".v2" : ""));

    std::vector<std::string> tags;
    for (int64_t tag = 0; tag < preset.tags; ++tag)
        tags.push_back(tagName(tag));

    Random random(uint64_t(run) + 1);
    const double rate = 10 + 40 * random.uniform();
    double wallTime = double(start);
    EventFile file(path, wallTime);
    for (int64_t step = 0; step < preset.steps; ++step) {
        wallTime += 0.1 + 0.02 * random.uniform();
        for (int64_t tag = 0; tag < preset.tags; ++tag) {
            float value = metric(tag, double(step) / double(preset.steps), rate, random);
            if (tag == 0 && step == spikeStep(preset))
                value = kSpikeValue;
            wallTime += 2e-5;
            const std::string& label = tags[size_t(tag)];
            file.write(wallTime, step, preset.tensors ? tensorValue(label, value) : simpleValue(label, value));
        }
        if (preset.imageEvery != 0 && step % preset.imageEvery == 0)
            file.write(wallTime, step, imageValue("samples/image", random));
    }
    file.close();
    return fs::file_size(path);
}

int usage() {
    std::fputs("usage: make_logs long|wide|tags|tf2|media|seeds DIR [SCALE]\n", stderr);
    return 2;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 3 || argc > 4)
        return usage();
    const auto found = std::find_if(std::begin(kPresets), std::end(kPresets),
                                    [&](const Preset& preset) { return preset.name == argv[1]; });
    char* rest = nullptr;
    const double scale = argc == 4 ? std::strtod(argv[3], &rest) : 1.0;
    if (found == std::end(kPresets) || (rest && *rest) || !(scale > 0 && scale <= 1000))
        return usage();

    Preset preset = *found;
    preset.*preset.scaled = std::max<int64_t>(1, std::llround(double(preset.*preset.scaled) * scale));

    // Runs left over from another preset or scale would make the summary wrong.
    if (fs::exists(argv[2]) && !fs::is_empty(argv[2])) {
        std::fprintf(stderr, "make_logs: %s is not empty\n", argv[2]);
        return 1;
    }
    uintmax_t bytes = 0;
    for (int64_t run = 0; run < preset.runs; ++run)
        bytes += writeRun(preset, run, argv[2]);

    std::printf(R"({"preset": "%s", "runs": %jd, "tags": %jd, "steps": %jd, "points": %jd, "bytes": %ju, )"
                R"("spike": {"tag": "%s", "step": %jd, "value": %g}})"
                "\n",
                argv[1], intmax_t(preset.runs), intmax_t(preset.tags), intmax_t(preset.steps),
                intmax_t(preset.runs * preset.tags * preset.steps), bytes, tagName(0).c_str(),
                intmax_t(spikeStep(preset)), double(kSpikeValue));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "make_logs: %s\n", error.what());
    return 1;
}
