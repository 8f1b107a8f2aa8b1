//! Recognises a duration, and converts it to minutes where that is certain.

/// `cell` is in lower case. Its unit may be in any language.
pub fn is_duration(cell: &str) -> bool {
    let qualifiers = [
        "", "about", "approx", "around", "roughly", "circa", "ca", "and", "or", "to",
    ];
    let starts_with_amount = |text: &str| {
        let text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-');
        let words = ["half an", "an hour", "one h", "one m"];
        text.starts_with(char::is_numeric) || words.iter().any(|it| text.starts_with(it))
    };
    (cell.split(" - ")).any(|part| {
        (qualifiers.iter().filter_map(|it| part.strip_prefix(it))).any(starts_with_amount)
    })
}

/// The minutes in the unit that a word or a column heading names.
pub fn parse_unit(text: &str) -> Option<f64> {
    let parse_word = |word: &str| match word.trim_end_matches('s') {
        "h" | "hr" | "hour" | "std" | "stunde" | "stunden" | "heure" | "hora" => Some(60.0),
        word => (word.starts_with("min") || ["m", "mn", "分"].contains(&word)).then_some(1.0),
    };
    let mut units = text
        .split(|c: char| !c.is_alphabetic())
        .filter_map(parse_word);
    units.next().filter(|first| units.all(|it| it == *first))
}

/// Converts `90`, `90 min`, `1.5 h`, `1h30` or `1:30`. `unit_minutes` applies to a bare number.
pub fn parse_minutes(cell: &str, unit_minutes: Option<f64>) -> Option<f64> {
    let text = cell.trim_start_matches(['~', ' ']).replace(',', ".");
    if let Some((hours, minutes)) = text.split_once(':') {
        let minutes: u8 = minutes
            .strip_suffix(":00")
            .unwrap_or(minutes)
            .parse()
            .ok()?;
        // 14:00 is more likely a time of day, and 45:00 minutes and seconds.
        let hours: u8 = hours.parse().ok().filter(|&hours| hours < 10)?;
        return Some(f64::from(hours) * 60.0 + f64::from(minutes));
    }
    let (number, rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (unit, rest) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
    let unit_minutes = if unit.is_empty() {
        unit_minutes
    } else {
        parse_unit(unit)
    }?;
    let amount: f64 = number.trim().parse().ok()?;
    let has_thousands = number
        .trim()
        .split_once('.')
        .is_some_and(|it| it.1.len() == 3);
    // 1.5 in a column of minutes is probably hours.
    let is_ambiguous = has_thousands || unit_minutes == 1.0 && amount.fract() != 0.0;
    let extra_minutes = match rest {
        "" => 0.0,
        _ if unit_minutes == 60.0 && !rest.contains('h') => parse_minutes(rest, Some(1.0))?,
        _ => return None,
    };
    (!is_ambiguous).then_some(amount * unit_minutes + extra_minutes)
}
