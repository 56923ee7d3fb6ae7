#pragma once
// extra credit switches
const bool USE_JOKER = false;
