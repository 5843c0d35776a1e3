#include "core/power/bmc.h"

#ifdef SIGNALBOX_FREEIPMI
#include <QTemporaryDir>

#include <freeipmi/freeipmi.h>
#endif

namespace signalbox {

#ifdef SIGNALBOX_FREEIPMI

namespace {

template <typename T>
using Owned = std::unique_ptr<std::remove_pointer_t<T>, void (*)(T)>;

/// One way to open a session.
struct Way {
    int cipherSuite; ///< Of IPMI 2.0, or kVersion15.
    uint8_t privilege;
    unsigned workarounds;
};

constexpr int kVersion15 = -1;
/// It makes FreeIPMI ask as ipmitool does. It comes first, because a BMC that needs it may call a right password wrong.
constexpr unsigned kLikeIpmitool = IPMI_WORKAROUND_FLAGS_OUTOFBAND_2_0_OPEN_SESSION_PRIVILEGE;
/// Some BMCs keep DCMI for administrators.
constexpr std::array<Way, 8> kWays{{{17, IPMI_PRIVILEGE_LEVEL_ADMIN, kLikeIpmitool},
                                    {3, IPMI_PRIVILEGE_LEVEL_ADMIN, kLikeIpmitool},
                                    {17, IPMI_PRIVILEGE_LEVEL_USER, kLikeIpmitool},
                                    {3, IPMI_PRIVILEGE_LEVEL_USER, kLikeIpmitool},
                                    {17, IPMI_PRIVILEGE_LEVEL_USER, 0},
                                    {3, IPMI_PRIVILEGE_LEVEL_USER, 0},
                                    {kVersion15, IPMI_PRIVILEGE_LEVEL_ADMIN, 0},
                                    {kVersion15, IPMI_PRIVILEGE_LEVEL_USER, 0}}};

/// Returns FreeIPMI's error, or 0.
int openOverLan(ipmi_ctx_t context, const BmcLogin& login, const Way& way) {
    constexpr unsigned kResendMs = 500;
    const QByteArray address = login.address.toUtf8();
    const QByteArray user = login.user.toUtf8();
    const QByteArray password = login.password.toUtf8();
    const int outcome =
        way.cipherSuite == kVersion15
            ? ipmi_ctx_open_outofband(context, address.constData(), user.constData(), password.constData(),
                                      IPMI_AUTHENTICATION_TYPE_MD5, way.privilege, Bmc::kTimeoutMs, kResendMs, 0, 0)
            : ipmi_ctx_open_outofband_2_0(
                  context, address.constData(), user.constData(), password.constData(), nullptr, 0, way.privilege,
                  uint8_t(way.cipherSuite), Bmc::kTimeoutMs, kResendMs,
                  way.workarounds | IPMI_WORKAROUND_FLAGS_OUTOFBAND_2_0_AUTHENTICATION_CAPABILITIES, 0);
    return outcome < 0 ? ipmi_ctx_errnum(context) : 0;
}

int openInBand(ipmi_ctx_t context) {
    // Only the kernel's driver: FreeIPMI's own would probe I/O ports behind its back.
    return ipmi_ctx_open_inband(context, IPMI_DEVICE_OPENIPMI, 0, 0, 0, nullptr, 0, 0) < 0 ? ipmi_ctx_errnum(context)
                                                                                           : 0;
}

bool isRefusal(int error) {
    return error == IPMI_ERR_USERNAME_INVALID || error == IPMI_ERR_PASSWORD_INVALID || error == IPMI_ERR_K_G_INVALID ||
           error == IPMI_ERR_PASSWORD_VERIFICATION_TIMEOUT;
}

std::optional<double> readDcmi(ipmi_ctx_t context) {
    const Owned<fiid_obj_t> reply(fiid_obj_create(tmpl_cmd_dcmi_get_power_reading_rs), fiid_obj_destroy);
    uint64_t watts = 0;
    uint64_t active = 0;
    if (ipmi_cmd_dcmi_get_power_reading(context, IPMI_DCMI_POWER_READING_MODE_SYSTEM_POWER_STATISTICS, 0, reply.get()) <
            0 ||
        fiid_obj_get(reply.get(), "current_power", &watts) <= 0 ||
        fiid_obj_get(reply.get(), "power_reading_state.power_measurement", &active) <= 0 || active == 0)
        return std::nullopt;
    return double(watts);
}

std::optional<double> readRecord(ipmi_ctx_t context, const QByteArray& record) {
    const Owned<ipmi_sensor_read_ctx_t> reader(ipmi_sensor_read_ctx_create(context), ipmi_sensor_read_ctx_destroy);
    ipmi_sensor_read_ctx_set_flags(reader.get(), IPMI_SENSOR_READ_FLAGS_BRIDGE_SENSORS);
    double* reading = nullptr;
    uint16_t events = 0;
    const int outcome =
        ipmi_sensor_read(reader.get(), record.constData(), unsigned(record.size()), 0, nullptr, &reading, &events);
    const std::unique_ptr<double, void (*)(void*)> owned(reading, std::free);
    return outcome > 0 && reading && *reading >= 0 ? std::optional(*reading) : std::nullopt;
}

/// The names and records of the sensors whose unit is watts. FreeIPMI reads the repository only by way of a file.
std::vector<std::pair<QString, QByteArray>> wattRecords(ipmi_ctx_t context) {
    const QTemporaryDir folder;
    const QByteArray path = QFile::encodeName(folder.filePath("sdr"));
    const Owned<ipmi_sdr_ctx_t> sdr(ipmi_sdr_ctx_create(), ipmi_sdr_ctx_destroy);
    std::vector<std::pair<QString, QByteArray>> found;
    if (!folder.isValid() || ipmi_sdr_cache_create(sdr.get(), context, path.constData(), 0, nullptr, nullptr) < 0 ||
        ipmi_sdr_cache_open(sdr.get(), nullptr, path.constData()) < 0)
        return found;
    do {
        QByteArray record(IPMI_SDR_MAX_RECORD_LENGTH, '\0');
        record.resize(std::max(ipmi_sdr_cache_record_read(sdr.get(), record.data(), unsigned(record.size())), 0));
        std::array<char, IPMI_SDR_MAX_ID_STRING_LENGTH + 1> name{};
        uint8_t percentage = 0;
        uint8_t modifier = 0;
        uint8_t rate = 0;
        uint8_t unit = 0;
        if (ipmi_sdr_parse_sensor_units(sdr.get(), nullptr, 0, &percentage, &modifier, &rate, &unit, nullptr) == 0 &&
            unit == IPMI_SENSOR_UNIT_WATTS && percentage == 0 && modifier == 0 && rate == 0 &&
            ipmi_sdr_parse_id_string(sdr.get(), nullptr, 0, name.data(), name.size() - 1) > 0)
            found.emplace_back(QString::fromLatin1(name.data()).trimmed(), record);
    } while (ipmi_sdr_cache_next(sdr.get()) == 1);
    return found;
}

} // namespace

struct Bmc::Session {
    Owned<ipmi_ctx_t> context{ipmi_ctx_create(), ipmi_ctx_destroy};
};

Result<void> Bmc::open() {
    session_.reset();
    int error = 0;
    for (size_t way = way_.value_or(0); way < kWays.size(); ++way) {
        auto session = std::make_unique<Session>();
        const int outcome = login_.address.isEmpty() ? openInBand(session->context.get())
                                                     : openOverLan(session->context.get(), login_, kWays[way]);
        if (outcome == 0) {
            way_ = way;
            session_ = std::move(session);
            return {};
        }
        const bool conclusive =
            isRefusal(outcome) || outcome == IPMI_ERR_CONNECTION_TIMEOUT || outcome == IPMI_ERR_HOSTNAME_INVALID;
        error = conclusive || error == 0 ? outcome : error;
        if (conclusive || way_ || login_.address.isEmpty())
            break;
    }
    // A BMC that dies during the login looks like one that ignores a wrong password, but this one has been right.
    const bool wasRight = way_ && (!isRefusal(error) || error == IPMI_ERR_PASSWORD_VERIFICATION_TIMEOUT);
    return failure(describe(wasRight ? IPMI_ERR_CONNECTION_TIMEOUT : error));
}

Error Bmc::describe(int error) const {
    using Kind = Error::Kind;
    if (login_.address.isEmpty())
        return {way_ ? Kind::Disconnected : error == IPMI_ERR_PERMISSION ? Kind::Denied : Kind::NotFound, {}, {}};
    const QString subject = "BMC " + login_.address;
    if (isRefusal(error))
        return {Kind::AuthFailed, subject,
                tr("It refused the user name or the password, which was not tried again. Check both.")};
    if (error == IPMI_ERR_CONNECTION_TIMEOUT || error == IPMI_ERR_HOSTNAME_INVALID)
        return {Kind::Disconnected, subject,
                tr("It does not answer. Check the address, your network, and that IPMI over LAN is switched on.")};
    return {Kind::Unsupported, subject,
            tr("No session could be opened (%1). Allow cipher suite 3 or 17 for this user. A user name has at most 16 "
               "bytes, and a password 20.")
                .arg(QString::fromUtf8(ipmi_ctx_strerror(error)))};
}

std::optional<double> Bmc::read(const Sensor& sensor) {
    if (!session_)
        return std::nullopt;
    ipmi_ctx_t context = session_->context.get();
    const QByteArray record = QByteArray::fromHex(sensor.details["record"].toString().toLatin1());
    const std::optional<double> watts = record.isEmpty() ? readDcmi(context) : readRecord(context, record);
    if (const int error = ipmi_ctx_errnum(context);
        !watts && (error == IPMI_ERR_SESSION_TIMEOUT || error == IPMI_ERR_SYSTEM_ERROR))
        session_.reset();
    return watts;
}

std::vector<Sensor> Bmc::sensors(bool all) {
    const QString source = login_.address.isEmpty() ? QStringLiteral("IPMI") : QStringLiteral("BMC");
    std::vector<Sensor> found;
    if (const std::optional<double> watts = read({}); watts > 0)
        found.push_back({Scope::Node, QStringLiteral("DCMI"), source, watts});
    // Some BMCs drop a command that they do not know, and the session then runs out.
    if ((!found.empty() && !all) || (!session_ && !open()))
        return found;
    for (const auto& [name, record] : wattRecords(session_->context.get())) {
        Sensor& sensor = found.emplace_back(
            Sensor{Scope::Node, name, source, {}, {{"record", QString::fromLatin1(record.toHex())}}});
        sensor.watts = read(sensor);
    }
    return found;
}

#else

struct Bmc::Session {};

Result<void> Bmc::open() {
    return failure(Error::Kind::NotFound, "BMC " + login_.address, tr("This Signalbox was built without FreeIPMI."));
}

std::optional<double> Bmc::read(const Sensor& /*sensor*/) {
    return std::nullopt;
}

std::vector<Sensor> Bmc::sensors(bool /*all*/) {
    return {};
}

#endif

Bmc::Bmc(BmcLogin login) : login_(std::move(login)) {}

Bmc::~Bmc() = default;

} // namespace signalbox
