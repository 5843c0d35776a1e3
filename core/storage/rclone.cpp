#include "core/storage/rclone.h"

#include "core/host/child_process.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

class Rclone {
    Q_DECLARE_TR_FUNCTIONS(Rclone)
};

/// The last complaint, on one line and without its time.
QString lastWords(const QString& said) {
    static const QRegularExpression time(QStringLiteral(R"(^\d{4}/\d\d/\d\d \d\d:\d\d:\d\d )"),
                                         QRegularExpression::MultilineOption);
    constexpr qsizetype kLongest = 400;
    return said.split(time).back().simplified().left(kLongest);
}

} // namespace

std::vector<std::string> rcloneCommand(const std::vector<std::string>& arguments) {
    // By default it would try a dead server for minutes. A flag that is given again replaces these.
    std::vector<std::string> command{"rclone", "--retries=1", "--low-level-retries=2", "--contimeout=5s",
                                     "--timeout=20s"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

std::map<std::string, std::string> localEnvironment(const BucketAccess& access) {
    std::map<std::string, std::string> variables = access.environment;
    if (!qEnvironmentVariableIsEmpty("AWS_CA_BUNDLE"))
        variables["SSL_CERT_FILE"] = qgetenv("AWS_CA_BUNDLE").toStdString();
    // It would go into the output.
    variables["RCLONE_PROGRESS"] = "false";
    return variables;
}

Error noRclone() {
    return {Error::Kind::Unsupported,
            {},
            Rclone::tr("S3 needs rclone, which is not installed on this computer. Install the package rclone.")};
}

Result<std::string> runRclone(const BucketAccess& access, const RcloneCall& call, const CancelToken& cancel) {
    const auto start = std::chrono::steady_clock::now();
    Result<CommandOutput> output =
        runLocally({rcloneCommand(call.arguments), call.timeLimit, call.input}, cancel, localEnvironment(access));
    if (!output && std::chrono::steady_clock::now() - start >= call.timeLimit)
        return failure(rcloneError(access, {}));
    if (!output)
        return failure(output.error());
    if (output->status == CommandOutput::kNoSuchProgram)
        return failure(noRclone());
    if (output->status != 0)
        return failure(rcloneError(access, output->err));
    return std::move(output->out);
}

Error rcloneError(const BucketAccess& access, std::string_view said) {
    using Kind = Error::Kind;
    const QString text = QString::fromUtf8(said.data(), qsizetype(said.size()));
    const auto has = [&](std::initializer_list<const char*> signs) {
        return std::ranges::any_of(signs, [&](const char* sign) { return text.contains(QLatin1String(sign)); });
    };
    const StorageProfile& profile = access.profile;
    const QString place = access.url.bucket.isEmpty() && !profile.name.isEmpty() ? profile.name : access.url.text();
    const QString service = profile.endpoint.isEmpty() ? QStringLiteral("Amazon S3") : profile.endpoint;
    if (has({"SignatureDoesNotMatch"}))
        return {Kind::AuthFailed, place,
                profile.serviceCredentials
                    ? Rclone::tr("%1 refused the service credentials.").arg(service)
                    : Rclone::tr("%1 refused the secret of the key %2.").arg(service, profile.keyId)};
    if (has({"InvalidAccessKeyId", "ExpiredToken", "InvalidToken"}))
        return {Kind::AuthFailed, place, Rclone::tr("%1 does not know the key, or it has expired.").arg(service)};
    if (has({"NoCredentialProviders", "failed to refresh cached credentials"}))
        return {Kind::AuthFailed, place,
                Rclone::tr("The machine has no service credentials: no AWS variables, ~/.aws/credentials or role.")};
    if (has({"RequestTimeTooSkewed"}))
        return {Kind::AuthFailed, place,
                Rclone::tr("%1 refused the request, because the clocks differ too much.").arg(service)};
    if (has({"x509:"}))
        return {Kind::Untrusted, place,
                Rclone::tr("The certificate of %1 is not trusted. SSL_CERT_FILE can name its authority.").arg(service)};
    if (has({"server gave HTTP response to HTTPS client"}))
        return {Kind::Unsupported, place,
                Rclone::tr("%1 does not use TLS. Start the endpoint with http://.").arg(service)};
    if (has({"AccessDenied", "Forbidden"}))
        return {Kind::Denied, place, Rclone::tr("%1 does not allow these credentials to do that.").arg(service)};
    if (has({"BucketAlreadyExists"}))
        return {Kind::Denied, place, Rclone::tr("Another account already has a bucket of that name.")};
    if (has({"BucketRegionError", "PermanentRedirect", "AuthorizationHeaderMalformed"}))
        return {Kind::Unsupported, place, Rclone::tr("The bucket is in another region than the one that is set.")};
    if (has({"NoSuchBucket", "directory not found"}))
        return {Kind::NotFound, place, Rclone::tr("%1 has no such bucket.").arg(service)};
    if (has({"connection refused"}))
        return {Kind::Disconnected, place, Rclone::tr("%1 refused the connection.").arg(service)};
    if (has({"no such host"}))
        return {Kind::Disconnected, place, Rclone::tr("The name of %1 cannot be found.").arg(service)};
    if (text.isEmpty() || has({"send request failed", "request send failed", "dial tcp", "i/o timeout",
                               "connection reset", "unexpected EOF", "ServiceUnavailable", "SlowDown"}))
        return {Kind::Disconnected, place, Rclone::tr("%1 is not answering.").arg(service)};
    return {Kind::Io, place, Rclone::tr("rclone failed: %1").arg(lastWords(text))};
}

} // namespace signalbox
