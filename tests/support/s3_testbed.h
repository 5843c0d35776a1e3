#pragma once

#include <QTemporaryDir>

namespace signalbox::testing {

/// A real S3 server on loopback, with the bucket "bucket". REQUIRE_TESTBED takes it. Once it has started, a failure
/// ends the program, because no test could go on after it.
class S3Testbed {
public:
    S3Testbed();
    ~S3Testbed();
    S3Testbed(const S3Testbed&) = delete;
    S3Testbed& operator=(const S3Testbed&) = delete;

    /// Why the server is not running. Empty if it is.
    [[nodiscard]] QString problem() const { return problem_; }
    /// This machine cannot run the server, and is not CI, where that is a failure.
    [[nodiscard]] bool maySkip() const { return maySkip_; }

    [[nodiscard]] QString endpoint() const { return "http://127.0.0.1:" + read("port"); }
    [[nodiscard]] QString keyId() const { return read("key_id"); }
    [[nodiscard]] QString secret() const { return read("secret"); }

    /// Copies a file or a folder to BUCKET/KEY.
    void upload(const QString& source, const QString& path) const;
    /// "stop", or "start", which brings it back with its port and its objects.
    void tell(const QString& verb) const;

private:
    [[nodiscard]] QString read(const QString& name) const;

    QTemporaryDir directory_;
    QString problem_;
    bool maySkip_ = false;
};

} // namespace signalbox::testing
