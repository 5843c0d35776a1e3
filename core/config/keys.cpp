#include "core/config/keys.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

using enum Key::Kind;

// clang-format off
constexpr std::array kKeys{
    Key{"name", Name, QT_TRANSLATE_NOOP("Key", "Name"),
        QT_TRANSLATE_NOOP("Key", "What the job is called in lists and in the name of its folder."), "resnet-baseline"},
    Key{"handler", Handler, QT_TRANSLATE_NOOP("Key", "Handler"),
        QT_TRANSLATE_NOOP("Key", "The function to call, as module:function. A module alone runs as a script."),
        "train:handler"},
    Key{"image", Image, QT_TRANSLATE_NOOP("Key", "Image"),
        QT_TRANSLATE_NOOP("Key", "The container image, the path of a .sif file, or “none” to run on the host itself."),
        "pytorch/pytorch:latest",
        "none pytorch/pytorch:latest tensorflow/tensorflow:latest-gpu python:3.12 abeja-inc/all-gpu:19.04 "
        "abeja-inc/all-cpu:19.04"},
    Key{"environment", Variables, QT_TRANSLATE_NOOP("Key", "Environment"),
        QT_TRANSLATE_NOOP("Key", "The job’s environment variables. Values are passed as typed."), "{EPOCHS: 90}"},
    Key{"params", Variables, QT_TRANSLATE_NOOP("Key", "Environment"),
        QT_TRANSLATE_NOOP("Key", "The deprecated name of “environment”. It is ignored where that is set."),
        "{EPOCHS: 90}"},
    Key{"datasets", Datasets, QT_TRANSLATE_NOOP("Key", "Datasets"),
        QT_TRANSLATE_NOOP("Key", "Aliases and the ids of their datasets. The handler finds them in context.datasets."),
        "{train: \"1234567890123\"}"},
    Key{"ignores", Paths, QT_TRANSLATE_NOOP("Key", "Left out of the upload"),
        QT_TRANSLATE_NOOP("Key", "Paths from the project’s folder, or globs, that are not uploaded."),
        "[tests, data/raw]"},
    Key{"instance_type", InstanceType, QT_TRANSLATE_NOOP("Key", "Instance type"),
        QT_TRANSLATE_NOOP("Key", "ABEJA’s kind of machine. It gives the number of GPUs unless “launch” does."), "gpu-1",
        "cpu-1 gpu-1 gpu:b-4"},
    Key{"launch", Section, QT_TRANSLATE_NOOP("Key", "Launch"),
        QT_TRANSLATE_NOOP("Key", "Where and how the job runs. ABEJA’s tool ignores it."), "{gpus: 1}"},
    Key{"launch.host", Text, QT_TRANSLATE_NOOP("Key", "Host"),
        QT_TRANSLATE_NOOP("Key", "The name of the host to run on."), "gpu-1"},
    Key{"launch.experiment", Text, QT_TRANSLATE_NOOP("Key", "Experiment"),
        QT_TRANSLATE_NOOP("Key", "The group that the job is listed in. The default is its name."), "ablations"},
    Key{"launch.nodes", Count, QT_TRANSLATE_NOOP("Key", "Nodes"),
        QT_TRANSLATE_NOOP("Key", "How many machines to use. More than one needs Slurm."), "1"},
    Key{"launch.gpus", Gpus, QT_TRANSLATE_NOOP("Key", "GPUs per node"),
        QT_TRANSLATE_NOOP("Key", "A number, or “all”. The default is 1 where the host has GPUs, and otherwise 0."), "2",
        "0 1 2 4 8 all"},
    Key{"launch.cpus", Count, QT_TRANSLATE_NOOP("Key", "CPUs per node"),
        QT_TRANSLATE_NOOP("Key", "How many processor cores the job asks for on each node."), "8"},
    Key{"launch.memory", Size, QT_TRANSLATE_NOOP("Key", "Memory per node"),
        QT_TRANSLATE_NOOP("Key", "How much memory the job asks for on each node, in K, M, G or T."), "32G"},
    Key{"launch.sweep", Sweep, QT_TRANSLATE_NOOP("Key", "Sweep"),
        QT_TRANSLATE_NOOP("Key", "Variables with lists of values. Each combination becomes one job."),
        "{SEED: [1, 2, 3]}"},
    Key{"launch.priority", Choice, QT_TRANSLATE_NOOP("Key", "Priority"),
        QT_TRANSLATE_NOOP("Key", "Which of your waiting jobs starts first."), "normal", "low normal high"},
    Key{"launch.time_limit", Duration, QT_TRANSLATE_NOOP("Key", "Time limit"),
        QT_TRANSLATE_NOOP("Key", "How long the job may run, in d, h, m and s, or as hours:minutes:seconds."), "12h",
        "30m 1h 4h 12h 1d 3d"},
    Key{"launch.toolkit", Choice, QT_TRANSLATE_NOOP("Key", "Toolkit"),
        QT_TRANSLATE_NOOP("Key", "How the job’s processes are started and told about each other."), "python",
        "python pytorch tensorflow cntk mpi custom"},
    Key{"launch.command", Text, QT_TRANSLATE_NOOP("Key", "Command"),
        QT_TRANSLATE_NOOP("Key", "A shell line to run in place of the handler."), "python train.py"},
    Key{"launch.config_file", Text, QT_TRANSLATE_NOOP("Key", "Config file"),
        QT_TRANSLATE_NOOP("Key", "A BrainScript file for CNTK to run in place of the handler."), "ConvNet.cntk"},
    Key{"launch.arguments", Text, QT_TRANSLATE_NOOP("Key", "Arguments"),
        QT_TRANSLATE_NOOP("Key", "Shell words to put after the command, the config file or the script."), "--epochs 10"},
    Key{"launch.prepare", Text, QT_TRANSLATE_NOOP("Key", "Prepare"),
        QT_TRANSLATE_NOOP("Key", "A shell line that runs first on every node. If it fails, the job fails."),
        "pip install -r requirements.txt"},
    Key{"launch.parameter_servers", CountOrNone, QT_TRANSLATE_NOOP("Key", "Parameter servers"),
        QT_TRANSLATE_NOOP("Key", "How many of TensorFlow’s parameter servers run beside the workers."), "1"},
    Key{"launch.parameter_server_arguments", Text, QT_TRANSLATE_NOOP("Key", "Their arguments"),
        QT_TRANSLATE_NOOP("Key", "What parameter servers get in place of “arguments”."), "--role=ps"},
    Key{"launch.staging", Stagings, QT_TRANSLATE_NOOP("Key", "Staging"),
        QT_TRANSLATE_NOOP("Key", "How the dataset of each alias reaches the job, in place of its registered way."),
        "{train: copy}", "copy in-place clone local-cache tier"},
    Key{"launch.inputs", NamedFolders, QT_TRANSLATE_NOOP("Key", "Input folders"),
        QT_TRANSLATE_NOOP("Key", "Folders on the host. The job finds each in SIGNALBOX_INPUT_<ID>."),
        "{DATASET: /share/mnist}"},
    Key{"launch.outputs", NamedFolders, QT_TRANSLATE_NOOP("Key", "Output folders"),
        QT_TRANSLATE_NOOP("Key", "Folders to make, under the result folder unless absolute. The job finds each in "
                                 "SIGNALBOX_OUTPUT_<ID>."), "{MODEL: models}"},
    Key{"launch.stdout_dir", Text, QT_TRANSLATE_NOOP("Key", "Output path"),
        QT_TRANSLATE_NOOP("Key", "The folder for what the job prints. The default is the job’s own."), "/share/logs"},
    Key{"launch.slurm", Section, QT_TRANSLATE_NOOP("Key", "Slurm"),
        QT_TRANSLATE_NOOP("Key", "What sbatch is told on a cluster. Other hosts ignore it."), "{partition: gpu}"},
    Key{"launch.slurm.partition", Text, QT_TRANSLATE_NOOP("Key", "Partition"),
        QT_TRANSLATE_NOOP("Key", "The partition to queue in."), "gpu"},
    Key{"launch.slurm.account", Text, QT_TRANSLATE_NOOP("Key", "Account"),
        QT_TRANSLATE_NOOP("Key", "The account to charge."), "lab"},
    Key{"launch.slurm.qos", Text, QT_TRANSLATE_NOOP("Key", "QOS"),
        QT_TRANSLATE_NOOP("Key", "The quality of service to ask for."), "long"},
    Key{"launch.slurm.constraint", Text, QT_TRANSLATE_NOOP("Key", "Constraint"),
        QT_TRANSLATE_NOOP("Key", "The features that the nodes must have."), "infiniband"},
    Key{"launch.slurm.gpu_type", Text, QT_TRANSLATE_NOOP("Key", "GPU type"),
        QT_TRANSLATE_NOOP("Key", "The kind of GPU, as the cluster names it."), "a100"},
    Key{"launch.slurm.options", Words, QT_TRANSLATE_NOOP("Key", "Further options"),
        QT_TRANSLATE_NOOP("Key", "More options for sbatch."), "[--exclusive]"},
};
// clang-format on

QString patternOf(Key::Kind kind) {
    const QString word = R"([^\s!-,./:-@\[-^`{-~“”‘’「」]+)"; // Letters of any script, digits, _ and -.
    const QString part = "[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*";
    const QString number = R"([0-9]{1,6}(\.[0-9]{1,6})?)";
    switch (kind) {
    case Handler: return word + R"((\.)" + word + ")*(:(?![0-9])(?!.*-)" + word + ")?";
    case Image:
        return R"(.+\.sif|(([A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+(:[0-9]+)?|[A-Za-z0-9-]+:[0-9]+)/)?)" + part + "(/" + part +
               ")*(:[A-Za-z0-9_][A-Za-z0-9_.-]{0,127})?(@[A-Za-z][A-Za-z0-9]*:[0-9a-fA-F]{32,})?";
    case InstanceType: return "(cpu|gpu)(:[a-z0-9]+)?-" + number;
    case Count: return "0*[1-9][0-9]{0,4}";
    case CountOrNone: return "[0-9]{1,5}";
    case Gpus: return "[0-9]{1,4}|all";
    case Size: return "(?=.*[1-9])" + number + " ?[KMGTkmgt](i?[Bb])?";
    case Duration:
        return "(?=.*[1-9])((" + number + " ?(d|h|min|m|s) ?){1,4}|([0-9]{1,4}-)?[0-9]{1,4}:[0-5][0-9]:[0-5][0-9])";
    case Variables:
    case Sweep: return "[A-Za-z_][A-Za-z0-9_]*";
    case NamedFolders: return "[A-Za-z0-9_]+";
    case Datasets:
    case Stagings: return "[A-Za-z_][A-Za-z0-9_-]*";
    default: return {};
    }
}

} // namespace

std::span<const Key> Key::all() {
    return kKeys;
}

const Key* Key::at(const QStringList& path) {
    const QString dotted = path.join(u'.');
    const auto found =
        std::ranges::find_if(kKeys, [&](const Key& key) { return dotted == QLatin1String(key.dottedPath); });
    return found != kKeys.end() && found->path() == path ? &*found : nullptr;
}

std::vector<const Key*> Key::below(const QStringList& path) {
    std::vector<const Key*> keys;
    if (!path.isEmpty() && !at(path))
        return keys;
    const QString parent = path.isEmpty() ? QString() : path.join(u'.') + u'.';
    for (const Key& key : kKeys) {
        if (const QLatin1String dotted(key.dottedPath);
            dotted.startsWith(parent) && dotted.indexOf(u'.', parent.size()) < 0)
            keys.push_back(&key);
    }
    return keys;
}

bool Key::anyHoldsKeys(QStringView name) {
    static const QStringList names = [] {
        QStringList found;
        for (const Key& key : kKeys)
            found.append(key.holdsMap() ? QStringList{key.name()} : QStringList());
        return found;
    }();
    return names.contains(name);
}

QString Key::pattern() const {
    const QString inner = kind == Choice ? suggestions().join(u'|') : patternOf(kind);
    return inner.isEmpty() ? inner : "^(" + inner + ")$";
}

bool Key::matches(const QString& text) const {
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        compiled.reserve(kKeys.size());
        for (const Key& key : kKeys)
            compiled.emplace_back(key.pattern(), QRegularExpression::UseUnicodePropertiesOption);
        return compiled;
    }();
    constexpr qsizetype kLongest = 1024;
    const QRegularExpression& rule = patterns[size_t(this - kKeys.data())];
    return rule.pattern().isEmpty() ||
           (text.size() <= kLongest && !text.contains(u'\n') && rule.match(text).hasMatch());
}

} // namespace signalbox
