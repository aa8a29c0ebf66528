#include "io/maps/meaning.hpp"

#include <algorithm>
#include <ranges>
#include <string>

namespace leeway {
namespace {

struct Vocabulary {
  Meaning meaning = Meaning::Ignored;
  std::string_view words;
};

constexpr std::string_view collision_words =
    "collision collide collider collidable colliding solid blocked blocking";
constexpr std::string_view ground_words =
    "ground wall floor terrain block brick stone rock dirt earth ceiling obstacle";

/// The first that has a word of the name decides, so "Player Death Zone" is no start.
constexpr std::array vocabularies{
    Vocabulary{Meaning::Deadly,
               "deadly death die kill killer hazard danger damage hurt harm spike lava acid trap "
               "saw thorn killzone deathzone"},
    Vocabulary{Meaning::OneWay,
               "oneway semisolid jumpthrough jumpthru passthrough dropthrough movingplatform"},
    Vocabulary{Meaning::Climbable, "ladder climb climbable stair"},
    Vocabulary{Meaning::Ignored,
               "background bg backdrop parallax deco decor decoration decal detail shadow shading "
               "light sky scenery camera checkpoint water"},
    Vocabulary{Meaning::Climbable, "vine rope"},
    Vocabulary{Meaning::Spring, "spring trampoline bouncer jumppad bouncepad"},
    Vocabulary{Meaning::Enemy, "enemy enemies monster mob foe baddie"},
    Vocabulary{Meaning::Pickup,
               "coin gem diamond treasure pickup collectible collectable chest fruit star key "
               "powerup loot item"},
    Vocabulary{Meaning::Goal, "goal exit finish end flag portal nextlevel"},
    Vocabulary{Meaning::Start, "player hero start spawn spawnpoint entrance"},
    Vocabulary{Meaning::Solid, collision_words},
    Vocabulary{Meaning::Solid, ground_words},
    Vocabulary{Meaning::Solid, "platform"},
};

bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
  return letter >= 'a' && letter <= 'z';
}

/// "OneWay_2" gives " one way ", and then each pair of neighbours joined: "oneway ".
std::string words_of(std::string_view name) {
  std::string words = " ";
  char before = ' ';
  for (const char letter : name) {
    const bool is_letter = is_capital(letter) || is_small(letter);
    const bool is_break = !is_letter || (is_capital(letter) && is_small(before));
    if (is_break && !words.ends_with(' ')) words += ' ';
    if (is_letter) words += is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    before = letter;
  }
  std::string pairs = " ";
  std::string last;
  for (const auto piece : std::views::split(words, ' ')) {
    pairs += last + std::string(std::string_view(piece)) + ' ';
    last = std::string_view(piece);
  }
  return words + pairs;
}

bool has_any(const std::string& words, std::string_view vocabulary) {
  return std::ranges::any_of(std::views::split(vocabulary, ' '), [&](const auto piece) {
    const std::string word = ' ' + std::string(std::string_view(piece));
    return words.contains(word + ' ') || words.contains(word + "s ");
  });
}

const Vocabulary* vocabulary_of(std::string_view name) {
  const std::string words = words_of(name);
  for (const Vocabulary& vocabulary : vocabularies) {
    if (has_any(words, vocabulary.words)) return &vocabulary;
  }
  return nullptr;
}

}  // namespace

std::optional<Meaning> meaning_of_words(std::string_view name) {
  const Vocabulary* const vocabulary = vocabulary_of(name);
  return vocabulary == nullptr ? std::nullopt : std::optional(vocabulary->meaning);
}

bool names_collision(std::string_view name) {
  const Vocabulary* const vocabulary = vocabulary_of(name);
  return vocabulary != nullptr && vocabulary->words == collision_words;
}

bool names_platform(std::string_view name) {
  return vocabulary_of(name) == &vocabularies.back();
}

}  // namespace leeway
