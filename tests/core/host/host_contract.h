#pragma once

#include "core/host/local_host.h"
#include "tests/support/log_folder.h"
#include "tests/support/ssh_testbed.h"

#include <QObject>
#include <QScopeGuard>

#include <map>

#include <sys/fsuid.h>
#include <unistd.h>

namespace signalbox::testing {

/// Runs each test of a derived class on every kind of host, in an empty folder.
class HostContract : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static QString escaped(const std::string& bytes);

protected:
    static const std::vector<std::string> kOddNames;

    /// While it lives, root is held to the permissions of files on this thread, as the server's accounts are.
    [[nodiscard]] static auto withoutPrivilege() {
        setfsuid(geteuid() == 0 ? 61000 : geteuid());
        return qScopeGuard([] { setfsuid(geteuid()); });
    }

    [[nodiscard]] std::string at(const std::string& name = {}) const;
    /// Takes a name as bytes, which LogFolder cannot.
    void put(const std::string& name, const std::string& bytes) const;

    SshTestbed testbed_;
    Host* host_ = nullptr;
    LocalHost local_;
    std::optional<LogFolder> folder_;

private slots:
    void initTestCase_data();
    void init();

private:
    std::map<QString, std::shared_ptr<Host>> hosts_{{"", std::make_shared<LocalHost>()}};
};

} // namespace signalbox::testing
