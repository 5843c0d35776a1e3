#include "ui/shell/about_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/tabbed_section.h"

#include <QCoreApplication>
#include <QFile>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace signalbox {
namespace {

/// With the SPDX names of the licences under which they are used.
QWidget* libraryList() {
    const std::vector<std::pair<QString, const char*>> libraries{{"Qt " + QString(qVersion()), "LGPL-3.0-only"},
                                                                 {"Qt Charts", "GPL-3.0-only"},
                                                                 {"FreeIPMI", "GPL-3.0-or-later"},
                                                                 {"libarchive", "BSD-2-Clause"},
                                                                 {"libssh2", "BSD-3-Clause"},
                                                                 {"Protocol Buffers", "BSD-3-Clause"},
                                                                 {"QtKeychain", "BSD-2-Clause, BSD-3-Clause"},
                                                                 {"RapidJSON", "MIT"},
                                                                 {"tl::expected", "CC0-1.0"},
                                                                 {"yaml-cpp", "MIT"}};
    auto* area = new QScrollArea;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(32);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const auto& [name, licence] : libraries) {
        grid->addWidget(plainLabel(name), row, 0);
        grid->addWidget(plainLabel(licence, TextSize::Body, true), row++, 1);
    }
    QVBoxLayout* column = cardColumn(*area);
    column->addLayout(grid);
    column->addStretch();
    return area;
}

QWidget* licenceText() {
    QFile file(QStringLiteral(":/LICENSE"));
    auto* text = new QPlainTextEdit(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    text->setObjectName("licenceText");
    text->setAccessibleName(AboutDialog::tr("Licence"));
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setFrameShape(QFrame::NoFrame);
    text->setFont(codeFont());
    text->document()->setDocumentMargin(12);
    return text;
}

} // namespace

AboutDialog::AboutDialog(QWidget* parent) : PanelDialog("Signalbox " + QCoreApplication::applicationVersion(), parent) {
    setWindowTitle(tr("About Signalbox"));
    body()->addWidget(wrappedLabel(tr("Every point of every training curve, live.")));
    body()->addWidget(wrappedLabel(tr("Free software under the GNU General Public License, version 3 or later. It "
                                      "comes with no warranty. The translations are machine-written."),
                                   true));
    auto* parts = new TabbedSection;
    parts->addTab("librariesTab", tr("Libraries"), libraryList());
    parts->addTab("licenceTab", tr("Licence"), licenceText());
    parts->setMinimumHeight(320);
    body()->addWidget(parts, 1);
    addButton(
        tr("Close"), "close", [] {}, Role::Default);
}

} // namespace signalbox
