#pragma once

namespace signalbox {

/// Loads the fonts that a relocatable package has beside the program, on a machine without a Japanese one.
void addBundledFonts();

} // namespace signalbox
