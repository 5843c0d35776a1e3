#include "tests/core/host/host_contract.h"

#include "tests/core/test_hosts.h"

#include <QTest>

#include <filesystem>
#include <fstream>

namespace signalbox::testing {

const std::vector<std::string> HostContract::kOddNames{
    "two words", " edges ", "it's",      "\"quoted\"", "line\nbreak", "ends\n",       "ends\n\n",
    "-n",        "$(id)",   "`id`;&|<>", "*",          "[a]?",        "back\\slash",  "ends\\",
    "%s%n",      "~",       "!!",        "tab\t",      "größe 日本",  "latin\xe9\xff"};

QString HostContract::escaped(const std::string& bytes) {
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ "));
}

std::string HostContract::at(const std::string& name) const {
    return folder_->path().toStdString() + (name.empty() ? "" : '/' + name);
}

void HostContract::put(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(parentOf(at(name)));
    std::ofstream(at(name), std::ios::binary) << bytes;
}

void HostContract::initTestCase_data() {
    QTest::addColumn<QString>("account");
    QTest::addColumn<QString>("transport");
    QTest::newRow("local") << QString() << QString();
    for (const char* transport : {"libssh2", "openssh"}) {
        for (const char* account : {"testbed", "busybox", "sftponly"})
            QTest::addRow("%s by %s", account, transport) << account << transport;
    }
}

void HostContract::init() {
    QFETCH_GLOBAL(QString, account);
    QFETCH_GLOBAL(QString, transport);
    std::shared_ptr<Host>& host = hosts_[account + transport];
    if (!host) {
        REQUIRE_TESTBED(testbed_);
        host = tryHost(SshTestbed::profile(account, transport));
    }
    host_ = host.get();
    QCOMPARE(problemOf(*host_), "");
    SshTestbed::share(folder_.emplace().path());
}

} // namespace signalbox::testing
