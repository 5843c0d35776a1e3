#include "app/command_line.h"
#include "app/commands.h"
#include "app/secret_input.h"
#include "app/verbs.h"
#include "core/secrets/terminal_prompter.h"
#include "core/storage/buckets.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class StorageCommand {
    Q_DECLARE_TR_FUNCTIONS(StorageCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{
            Verb{"add", "NAME [--endpoint URL] [--region REGION] (--key-id ID | --service-credentials)",
                 QT_TR_NOOP("Saves a profile of an S3 service."), add},
            Verb{"set", "NAME [--endpoint URL] [--region REGION] [--key-id ID | --service-credentials]",
                 QT_TR_NOOP("Changes a storage profile."), set},
            Verb{"secret", "NAME [--remove]",
                 QT_TR_NOOP("Keeps the secret of a profile’s key in the keychain, from standard input."), secret},
            Verb{"list", "[--json]", QT_TR_NOOP("Lists the storage profiles, without connecting."), list},
            Verb{"buckets", "NAME [--json]", QT_TR_NOOP("Lists a profile’s buckets."), buckets},
            Verb{"create", "NAME BUCKET", QT_TR_NOOP("Creates a bucket, and chooses it."), create},
            Verb{"choose", "NAME BUCKET [--read-only | --writable | --remove]",
                 QT_TR_NOOP("Makes a profile serve a bucket’s s3:// addresses, or marks it read-only."), choose},
            Verb{"remove", "NAME", QT_TR_NOOP("Removes a profile and its secret. Nothing in the service changes."),
                 remove}};
        return runVerb("storage", verbs, "StorageCommand", QT_TR_NOOP("Say what to do with storage."), arguments);
    }

private:
    static int add(CommandLine& line, const QStringList& arguments) { return put(line, arguments, true); }
    static int set(CommandLine& line, const QStringList& arguments) { return put(line, arguments, false); }

    static int secret(CommandLine& line, const QStringList& arguments) {
        line.addOption({"remove"}, {}, tr("Forget the secret."));
        if (const auto status = parse(line, {"NAME"}, arguments))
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

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        if (const auto status = parse(line, {}, arguments))
            return *status;
        const Result<StorageProfiles> profiles = storage()->profiles();
        if (!profiles)
            return failWith(profiles.error());
        if (line.isSet("json"))
            return print(QJsonDocument(profiles->toJson()["profiles"].toArray()).toJson());
        std::vector<QStringList> rows;
        for (const StorageProfile& profile : profiles->all)
            rows.push_back({profile.name, profile.endpoint.isEmpty() ? "Amazon S3" : profile.endpoint, profile.region,
                            profile.serviceCredentials ? tr("service credentials") : profile.keyId});
        return print(inColumns(rows));
    }

    static int remove(CommandLine& line, const QStringList& arguments) {
        if (const auto status = parse(line, {"NAME"}, arguments))
            return *status;
        return afterChange(storage()->change([&](StorageProfiles& all) { return all.remove(line.argument(0)); }));
    }

    static int buckets(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        if (const auto status = parse(line, {"NAME"}, arguments))
            return *status;
        const std::shared_ptr<StorageAccess> access = storage();
        const Result<StorageProfiles> profiles = access->profiles();
        const auto profile = profiles.and_then([&](const StorageProfiles& all) { return all.named(line.argument(0)); });
        if (!profile)
            return failWith(profile.error());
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
        return names ? printed : failWith(names.error());
    }

    static int create(CommandLine& line, const QStringList& arguments) {
        if (const auto status = parse(line, {"NAME", "BUCKET"}, arguments))
            return *status;
        return afterChange(Buckets(storage(), line.argument(0)).create(line.argument(1), {}));
    }

    static int choose(CommandLine& line, const QStringList& arguments) {
        line.addOption({"read-only"}, {}, tr("Never write to the bucket."));
        line.addOption({"writable"}, {}, tr("Take that mark off."));
        line.addOption({"remove"}, {}, tr("Take the bucket out of the profile. Its objects stay."));
        if (const auto status = parse(line, {"NAME", "BUCKET"}, arguments))
            return *status;
        const bool marks = line.isSet("read-only") || line.isSet("writable");
        if (int(line.isSet("read-only")) + int(line.isSet("writable")) + int(line.isSet("remove")) > 1)
            return line.refuse(tr("Give only one of --read-only, --writable and --remove."));
        const Buckets ofProfile(storage(), line.argument(0));
        if (line.isSet("remove"))
            return afterChange(ofProfile.forget(line.argument(1)));
        return afterChange(
            ofProfile.choose(line.argument(1), marks ? std::optional(line.isSet("read-only")) : std::nullopt));
    }

    static std::optional<int> parse(CommandLine& line, const QStringList& names, const QStringList& arguments) {
        line.addArguments(names);
        return line.parse(arguments);
    }

    static int put(CommandLine& line, const QStringList& arguments, bool isNew) {
        line.addOption({"endpoint"}, "URL", tr("The service’s address. Without one it is Amazon S3."));
        line.addOption({"region"}, "REGION", tr("The buckets’ region. The default is us-east-1."));
        line.addOption({"key-id"}, "ID", tr("An access key’s id. Its secret is asked for, or kept by “secret”."));
        line.addOption({"service-credentials"}, {}, tr("Use the credentials that the machine already has."));
        if (const auto status = parse(line, {"NAME"}, arguments))
            return *status;
        const bool hasKey = line.isSet("key-id");
        const bool usesService = line.isSet("service-credentials");
        if (hasKey == usesService && (isNew || hasKey))
            return line.refuse(tr("Give either --key-id or --service-credentials."));
        const QString name = line.argument(0);
        return afterChange(storage()->change([&](StorageProfiles& profiles) {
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

    static int afterChange(const Result<StorageProfiles>& saved) { return saved ? Done : failWith(saved.error()); }

    static std::shared_ptr<StorageAccess> storage() {
        return std::make_shared<StorageAccess>(StorageAccess::defaultPath(), terminalPrompter(), systemKeychain());
    }
};

} // namespace

int storageCommand(const QStringList& arguments) {
    return StorageCommand::run(arguments);
}

} // namespace signalbox
