#include "app/command_line.h"
#include "app/commands.h"
#include "app/secret_input.h"
#include "core/secrets/terminal_prompter.h"
#include "core/storage/buckets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class StorageCommand {
    Q_DECLARE_TR_FUNCTIONS(StorageCommand)

public:
    static int add(const QStringList& arguments) { return put(arguments, true); }
    static int set(const QStringList& arguments) { return put(arguments, false); }

    static int secret(const QStringList& arguments) {
        CommandLine line("signalbox storage secret NAME [--remove]");
        line.addOption({"remove"}, {}, tr("Forget the secret."));
        if (const auto status = parse(line, "secret", {"NAME"}, arguments))
            return *status;
        const std::shared_ptr<StorageAccess> access = storage();
        const auto keep = [&](const StorageProfile& profile) -> Result<void> {
            if (profile.serviceCredentials)
                return failure(Error::Kind::Unsupported, profile.name, tr("It uses service credentials, not a key."));
            if (line.isSet("remove"))
                return access->forgetSecret(profile);
            return readSecret({Question::Kind::StorageKey, profile.keyId, {}, profile.name})
                .and_then([&](const QString& value) { return access->keepSecret(profile, value.trimmed()); });
        };
        const auto find = [&](const StorageProfiles& profiles) { return profiles.named(line.argument(0)); };
        return conclude(access->profiles().and_then(find).and_then(keep));
    }

    static int list(const QStringList& arguments) {
        CommandLine line("signalbox storage list [--json]");
        line.addOption({"json"}, {}, CommandLine::tr("Print JSON."));
        if (const auto status = parse(line, "list", {}, arguments))
            return *status;
        const Result<StorageProfiles> profiles = storage()->profiles();
        if (!profiles)
            return conclude(profiles);
        if (line.isSet("json"))
            return print(QJsonDocument(profiles->toJson()["profiles"].toArray()).toJson());
        std::vector<QStringList> rows;
        for (const StorageProfile& profile : profiles->all)
            rows.push_back({profile.name, profile.endpoint.isEmpty() ? "Amazon S3" : profile.endpoint, profile.region,
                            profile.serviceCredentials ? tr("service credentials") : profile.keyId});
        return print(inColumns(rows));
    }

    static int remove(const QStringList& arguments) {
        CommandLine line("signalbox storage remove NAME");
        if (const auto status = parse(line, "remove", {"NAME"}, arguments))
            return *status;
        return conclude(storage()->change([&](StorageProfiles& all) { return all.remove(line.argument(0)); }));
    }

    static int buckets(const QStringList& arguments) {
        CommandLine line("signalbox storage buckets NAME [--json]");
        line.addOption({"json"}, {}, CommandLine::tr("Print JSON."));
        if (const auto status = parse(line, "buckets", {"NAME"}, arguments))
            return *status;
        const std::shared_ptr<StorageAccess> access = storage();
        const Result<StorageProfiles> profiles = access->profiles();
        const auto profile = profiles.and_then([&](const StorageProfiles& all) { return all.named(line.argument(0)); });
        if (!profile)
            return conclude(profile);
        const Result<QStringList> names = Buckets(access, profile->name).names({});
        QJsonArray json;
        std::vector<QStringList> rows;
        for (const Bucket& bucket : Buckets::merged(names.value_or(QStringList()), *profile, *profiles)) {
            json.append(QJsonObject{{"name", bucket.name},
                                    {"chosen", bucket.chosen},
                                    {"read_only", bucket.readOnly},
                                    {"listed", bucket.listed}});
            const QString marks = bucket.marks(names.has_value());
            rows.push_back(marks.isEmpty() ? QStringList{bucket.name} : QStringList{bucket.name, marks});
        }
        const int printed = print(line.isSet("json") ? QJsonDocument(json).toJson() : inColumns(rows));
        return names ? printed : conclude(names);
    }

    static int create(const QStringList& arguments) {
        CommandLine line("signalbox storage create NAME BUCKET");
        if (const auto status = parse(line, "create", {"NAME", "BUCKET"}, arguments))
            return *status;
        return conclude(Buckets(storage(), line.argument(0)).create(line.argument(1), {}));
    }

    static int choose(const QStringList& arguments) {
        CommandLine line("signalbox storage choose NAME BUCKET [--read-only | --writable | --remove]");
        line.addOption({"read-only"}, {}, tr("Never write to the bucket."));
        line.addOption({"writable"}, {}, tr("Take that mark off."));
        line.addOption({"remove"}, {}, tr("Take the bucket out of the profile. Its objects stay."));
        if (const auto status = parse(line, "choose", {"NAME", "BUCKET"}, arguments))
            return *status;
        const bool marks = line.isSet("read-only") || line.isSet("writable");
        if (int(line.isSet("read-only")) + int(line.isSet("writable")) + int(line.isSet("remove")) > 1)
            return line.refuse(tr("Give only one of --read-only, --writable and --remove."));
        const Buckets ofProfile(storage(), line.argument(0));
        if (line.isSet("remove"))
            return conclude(ofProfile.forget(line.argument(1)));
        return conclude(
            ofProfile.choose(line.argument(1), marks ? std::optional(line.isSet("read-only")) : std::nullopt));
    }

    static int overview(const QStringList& arguments) {
        CommandLine line("signalbox storage add|set|secret|list|buckets|create|choose|remove …");
        std::vector<QStringList> rows;
        for (const auto& [verb, description] : descriptions())
            rows.push_back({{}, verb, description});
        line.setDescription(CommandLine::tr("Commands, each with its own --help:") + u'\n' +
                            inColumns(rows).chopped(1));
        const std::optional<int> status = line.parse(arguments);
        return status ? *status : line.refuse(tr("Say what to do with storage."));
    }

private:
    static std::vector<std::pair<QString, QString>> descriptions() {
        return {{"add", tr("Saves a profile of an S3 service.")},
                {"set", tr("Changes a storage profile.")},
                {"secret", tr("Keeps the secret of a profile’s key in the keychain, from standard input.")},
                {"list", tr("Lists the storage profiles, without connecting.")},
                {"buckets", tr("Lists a profile’s buckets.")},
                {"create", tr("Creates a bucket, and chooses it.")},
                {"choose", tr("Makes a profile serve a bucket’s s3:// addresses, or marks it read-only.")},
                {"remove", tr("Removes a profile and its secret. Nothing in the service changes.")}};
    }

    static std::optional<int> parse(CommandLine& line, const char* verb, const QStringList& names,
                                    const QStringList& arguments) {
        for (const auto& [name, description] : descriptions()) {
            if (name == QLatin1String(verb))
                line.setDescription(description);
        }
        line.addArguments(names);
        return line.parse(arguments);
    }

    static int put(const QStringList& arguments, bool isNew) {
        CommandLine line(isNew ? "signalbox storage add NAME [--endpoint URL] [--region REGION] "
                                 "(--key-id ID | --service-credentials)"
                               : "signalbox storage set NAME [--endpoint URL] [--region REGION] "
                                 "[--key-id ID | --service-credentials]");
        line.addOption({"endpoint"}, "URL", tr("The service’s address. Without one it is Amazon S3."));
        line.addOption({"region"}, "REGION", tr("The buckets’ region. The default is us-east-1."));
        line.addOption({"key-id"}, "ID", tr("An access key’s id. Its secret is asked for, or kept by “secret”."));
        line.addOption({"service-credentials"}, {}, tr("Use the credentials that the machine already has."));
        if (const auto status = parse(line, isNew ? "add" : "set", {"NAME"}, arguments))
            return *status;
        const bool hasKey = line.isSet("key-id");
        const bool usesService = line.isSet("service-credentials");
        if (hasKey == usesService && (isNew || hasKey))
            return line.refuse(tr("Give either --key-id or --service-credentials."));
        const QString name = line.argument(0);
        return conclude(storage()->change([&](StorageProfiles& profiles) {
            return (isNew ? Result<StorageProfile>() : profiles.named(name)).and_then([&](StorageProfile profile) {
                profile.name = name;
                if (line.isSet("endpoint"))
                    profile.endpoint = line.value("endpoint");
                if (line.isSet("region"))
                    profile.region = line.value("region");
                if (hasKey || usesService) {
                    profile.keyId = line.value("key-id");
                    profile.serviceCredentials = usesService;
                }
                return profiles.put(profile, isNew ? QString() : name);
            });
        }));
    }

    static std::shared_ptr<StorageAccess> storage() {
        return std::make_shared<StorageAccess>(StorageAccess::defaultPath(), terminalPrompter(), systemKeychain());
    }

    template <typename T>
    static int conclude(const Result<T>& result) {
        if (!result)
            complainOfError(result.error().message());
        return result ? Done : Failed;
    }
};

} // namespace

int storageCommand(const QStringList& arguments) {
    const QHash<QString, int (*)(const QStringList&)> verbs{
        {"add", StorageCommand::add},       {"set", StorageCommand::set},         {"secret", StorageCommand::secret},
        {"list", StorageCommand::list},     {"buckets", StorageCommand::buckets}, {"create", StorageCommand::create},
        {"choose", StorageCommand::choose}, {"remove", StorageCommand::remove}};
    const auto verb = verbs.value(arguments.value(0));
    return verb ? verb(arguments.mid(1)) : StorageCommand::overview(arguments);
}

} // namespace signalbox
