#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace signalbox {

/// Why a host will not do something with a job. Its script gives a code and facts, and the words are made here.
struct Refusal {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    QString code;
    QString message;

    [[nodiscard]] static Refusal fromJson(const QJsonObject& json);
    /// Running without the image would get round it.
    [[nodiscard]] bool isAboutRuntime() const { return code == u"image_needs_runtime" || code == u"runtime_missing"; }

    bool operator==(const Refusal&) const = default;
};

} // namespace signalbox
