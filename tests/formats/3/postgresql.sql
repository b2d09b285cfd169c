SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA newsdb;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE newsdb.candidates (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    urgent boolean NOT NULL,
    priority numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    due_at bigint
);
CREATE TABLE newsdb.channels (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    last_item bigint NOT NULL,
    last_subscription bigint NOT NULL,
    last_publish bigint,
    max_age_ms bigint,
    window_start bigint,
    staged_item bigint,
    has_used_ids boolean NOT NULL,
    topics_after bigint,
    words_after bigint,
    removals bigint NOT NULL,
    pruned_before bigint,
    CONSTRAINT known_owner CHECK ((owner = ANY (ARRAY['NewsDB'::text, 'NewsProvider'::text, 'NewsSubscriptionEngine'::text])))
);
CREATE SEQUENCE newsdb.channels_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE newsdb.channels_id_seq OWNED BY newsdb.channels.id;
CREATE TABLE newsdb.deliveries (
    item_id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    queued_at bigint NOT NULL,
    outcome text COLLATE pg_catalog."C",
    last_error text COLLATE pg_catalog."C",
    version_id bigint,
    acknowledged_late boolean,
    CONSTRAINT known_outcome CHECK (((outcome = 'expired'::text) OR (outcome = 'retracted'::text)))
);
CREATE TABLE newsdb.items (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    "timestamp" bigint NOT NULL,
    arrived_at bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    retracted boolean NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    data text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    story text COLLATE pg_catalog."C",
    title_words text COLLATE pg_catalog."C",
    revised_at bigint,
    revised_key bigint
);
CREATE TABLE newsdb.newsdb_past_rules (
    subscription_id bigint NOT NULL,
    number bigint NOT NULL,
    channel_id bigint NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    min_score numeric,
    rate bigint,
    window_ms bigint,
    limits text COLLATE pg_catalog."C",
    limit_rates text COLLATE pg_catalog."C",
    least_rate bigint,
    max_age_ms bigint,
    max_pending bigint,
    urgent_score numeric,
    max_attempts bigint,
    require text COLLATE pg_catalog."C",
    exclude text COLLATE pg_catalog."C",
    exclude_key bigint,
    mute text COLLATE pg_catalog."C",
    mute_key bigint,
    distinct_stories boolean,
    per_source bigint,
    quiet text COLLATE pg_catalog."C",
    quiet_zone text COLLATE pg_catalog."C",
    quiet_from_ms bigint,
    quiet_for_ms bigint,
    notices boolean,
    pace boolean,
    topic_weights text COLLATE pg_catalog."C",
    source_weights text COLLATE pg_catalog."C",
    word_weights text COLLATE pg_catalog."C",
    word_weight_forms text COLLATE pg_catalog."C",
    skips_earlier boolean,
    ranked boolean NOT NULL,
    age_limit_ms bigint,
    weighted boolean,
    began_at bigint,
    began_after_item bigint NOT NULL,
    ended_at bigint,
    ended_after_item bigint NOT NULL
);
CREATE TABLE newsdb.subscriptions (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    min_score numeric,
    rate bigint,
    window_ms bigint,
    limits text COLLATE pg_catalog."C",
    limit_rates text COLLATE pg_catalog."C",
    least_rate bigint,
    max_age_ms bigint,
    max_pending bigint,
    urgent_score numeric,
    max_attempts bigint,
    require text COLLATE pg_catalog."C",
    exclude text COLLATE pg_catalog."C",
    exclude_key bigint,
    mute text COLLATE pg_catalog."C",
    mute_key bigint,
    distinct_stories boolean,
    per_source bigint,
    quiet text COLLATE pg_catalog."C",
    quiet_zone text COLLATE pg_catalog."C",
    quiet_from_ms bigint,
    quiet_for_ms bigint,
    notices boolean,
    pace boolean,
    topic_weights text COLLATE pg_catalog."C",
    source_weights text COLLATE pg_catalog."C",
    word_weights text COLLATE pg_catalog."C",
    word_weight_forms text COLLATE pg_catalog."C",
    skips_earlier boolean,
    ranked boolean NOT NULL,
    age_limit_ms bigint,
    weighted boolean,
    created_at bigint,
    created_after_item bigint NOT NULL,
    changed_at bigint,
    changed_after_item bigint,
    read_to_item bigint NOT NULL,
    must_gather boolean NOT NULL,
    ready_at bigint,
    floor_item bigint,
    floor_priority numeric,
    floor_time bigint,
    passed bigint NOT NULL,
    collected bigint NOT NULL,
    held_by text COLLATE pg_catalog."C",
    asked_at bigint,
    fresh_bars text COLLATE pg_catalog."C",
    old_bars text COLLATE pg_catalog."C",
    sample_size bigint,
    sampled_to_item bigint,
    turn bigint NOT NULL,
    dated_at bigint,
    in_flight bigint NOT NULL,
    hand_outs bigint NOT NULL,
    handed_at bigint,
    active_at bigint,
    acknowledged bigint NOT NULL,
    expired bigint NOT NULL,
    hand_outs_at_ack bigint NOT NULL,
    expired_since_ack bigint NOT NULL,
    longest_window_ms bigint NOT NULL,
    secret text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ranked_has_bound CHECK ((ranked = ((rate IS NOT NULL) OR (max_pending IS NOT NULL)))),
    CONSTRAINT rate_has_window CHECK (((rate IS NULL) = (window_ms IS NULL)))
)
WITH (fillfactor='45');
CREATE VIEW newsdb.v_clock AS
 SELECT (floor((EXTRACT(epoch FROM statement_timestamp()) * (1000)::numeric)))::bigint AS now_ms;
CREATE VIEW newsdb.newsdb_earlier_chances AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    ( SELECT newsdb_past_rules.number
           FROM newsdb.newsdb_past_rules
          WHERE ((newsdb_past_rules.subscription_id = subscriptions.id) AND ((items.id > newsdb_past_rules.began_after_item) OR ((
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE newsdb_past_rules.age_limit_ms
                END IS NOT NULL) AND ((newsdb_past_rules.began_at IS NULL) OR (((items."timestamp")::numeric + (
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                    ELSE newsdb_past_rules.age_limit_ms
                END)::numeric) >= (newsdb_past_rules.began_at)::numeric)))))
          ORDER BY newsdb_past_rules.number DESC
         LIMIT 1) AS number,
    ((items.id > subscriptions.created_after_item) OR ((
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END IS NOT NULL) AND ((subscriptions.created_at IS NULL) OR (((items."timestamp")::numeric + (
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END)::numeric) >= (subscriptions.created_at)::numeric)))) AS was_in_reach
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
  WHERE ((items.id <= subscriptions.changed_after_item) AND (NOT ((
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END IS NOT NULL) AND ((COALESCE(subscriptions.changed_at,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
            ELSE ( SELECT v_clock.now_ms
               FROM newsdb.v_clock)
        END) IS NULL) OR (((items."timestamp")::numeric + (
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END)::numeric) >= (COALESCE(subscriptions.changed_at,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
            ELSE ( SELECT v_clock.now_ms
               FROM newsdb.v_clock)
        END))::numeric)))));
CREATE TABLE newsdb.newsdb_freed_stories (
    subscription_id bigint NOT NULL,
    story text NOT NULL COLLATE pg_catalog."C",
    freed_at bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_holds (
    subscription_id bigint NOT NULL,
    noted_at bigint NOT NULL,
    limit_until bigint,
    full_until bigint,
    maybe_full_until bigint,
    paced_until bigint,
    unrecorded_until bigint,
    outranked_to_item bigint,
    urgent_outranked_to_item bigint,
    paced_to_item bigint
);
CREATE VIEW newsdb.newsdb_item_rules AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    (anon_1.value)::bigint AS today,
    (newsdb_past_rules.number IS NOT NULL) AS is_past,
    ((newsdb_past_rules.number IS NULL) AND
        CASE
            WHEN (items.id <= subscriptions.changed_after_item) THEN ( SELECT newsdb_earlier_chances.was_in_reach
               FROM newsdb.newsdb_earlier_chances
              WHERE ((subscriptions.id = newsdb_earlier_chances.subscription_id) AND (items.id = newsdb_earlier_chances.item_id)))
            ELSE NULL::boolean
        END) AS is_unrecorded,
    newsdb_past_rules.topics,
    newsdb_past_rules.began_at,
    newsdb_past_rules.ended_at,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.ranked
            ELSE subscriptions.ranked
        END AS ranked,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.age_limit_ms
            ELSE subscriptions.age_limit_ms
        END AS age_limit_ms,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.window_ms
            ELSE subscriptions.window_ms
        END AS window_ms,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.max_pending
            ELSE subscriptions.max_pending
        END AS max_pending,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.per_source
            ELSE subscriptions.per_source
        END AS per_source,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.urgent_score
            ELSE subscriptions.urgent_score
        END AS urgent_score,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.skips_earlier
            ELSE subscriptions.skips_earlier
        END AS skips_earlier,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.min_score
            ELSE subscriptions.min_score
        END AS min_score,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.require
            ELSE subscriptions.require
        END AS require,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.exclude_key
            ELSE subscriptions.exclude_key
        END AS exclude_key,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.mute_key
            ELSE subscriptions.mute_key
        END AS mute_key,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.distinct_stories
            ELSE subscriptions.distinct_stories
        END AS distinct_stories,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.quiet_zone
            ELSE subscriptions.quiet_zone
        END AS quiet_zone,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.quiet_from_ms
            ELSE subscriptions.quiet_from_ms
        END AS quiet_from_ms,
        CASE
            WHEN (newsdb_past_rules.number IS NOT NULL) THEN newsdb_past_rules.quiet_for_ms
            ELSE subscriptions.quiet_for_ms
        END AS quiet_for_ms
   FROM ((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
            (json_array_elements_text.ordinality - 1) AS key
           FROM json_array_elements_text('[0, 1]'::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON (true))
     LEFT JOIN newsdb.newsdb_past_rules ON ((((anon_1.value)::bigint = 0) AND (newsdb_past_rules.subscription_id = subscriptions.id) AND (newsdb_past_rules.number =
        CASE
            WHEN (items.id <= subscriptions.changed_after_item) THEN ( SELECT newsdb_earlier_chances.number
               FROM newsdb.newsdb_earlier_chances
              WHERE ((subscriptions.id = newsdb_earlier_chances.subscription_id) AND (items.id = newsdb_earlier_chances.item_id)))
            ELSE NULL::bigint
        END))));
CREATE TABLE newsdb.newsdb_source_spending (
    subscription_id bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    spent_at bigint NOT NULL,
    item_id bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_told (
    subscription_id bigint NOT NULL,
    story text NOT NULL COLLATE pg_catalog."C",
    item_id bigint NOT NULL,
    urgent boolean NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    arrived_at bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_zone_offsets (
    zone text NOT NULL COLLATE pg_catalog."C",
    starts_at bigint NOT NULL,
    offset_ms bigint NOT NULL,
    ends_at bigint NOT NULL,
    next_offset_ms bigint NOT NULL,
    stored_at bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_aged_out AS
 SELECT newsdb_item_rules.subscription_id,
    newsdb_item_rules.item_id,
        CASE
            WHEN ((channels.owner <> 'NewsProvider'::text) AND newsdb_item_rules.ranked AND (NOT ((newsdb_item_rules.distinct_stories IS NOT NULL) AND (EXISTS ( SELECT newsdb_told.subscription_id,
                newsdb_told.story,
                newsdb_told.item_id,
                newsdb_told.urgent,
                newsdb_told.name,
                newsdb_told.arrived_at
               FROM newsdb.newsdb_told
              WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story))))))) THEN ( SELECT
                    CASE
                        WHEN (anon_2.first_at > anon_2.last_at) THEN NULL::text
                        WHEN (EXISTS ( SELECT newsdb_holds.subscription_id,
                            newsdb_holds.noted_at,
                            newsdb_holds.limit_until,
                            newsdb_holds.full_until,
                            newsdb_holds.maybe_full_until,
                            newsdb_holds.paced_until,
                            newsdb_holds.unrecorded_until,
                            newsdb_holds.outranked_to_item,
                            newsdb_holds.urgent_outranked_to_item,
                            newsdb_holds.paced_to_item
                           FROM newsdb.newsdb_holds
                          WHERE ((newsdb_holds.subscription_id = subscriptions.id) AND ((newsdb_holds.noted_at >= anon_2.first_at) AND (newsdb_holds.noted_at <= anon_2.last_at)) AND (
                                CASE
                                    WHEN anon_2.urgent THEN newsdb_holds.urgent_outranked_to_item
                                    ELSE newsdb_holds.outranked_to_item
                                END >= COALESCE(items.revised_key, items.id)) AND (NOT COALESCE(((NOT anon_2.urgent) AND (( SELECT count(*) AS count_1
                                   FROM newsdb.newsdb_source_spending
                                  WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.source = items.source) AND (newsdb_source_spending.spent_at > (newsdb_holds.noted_at - newsdb_item_rules.window_ms)) AND (newsdb_source_spending.spent_at <= newsdb_holds.noted_at))) >= newsdb_item_rules.per_source)), false))))) THEN 'outranked'::text
                        ELSE ( SELECT
                                CASE
                                    WHEN ((anon_4.held_by = 'unrecorded'::text) OR (anon_4.was_quiet IS NULL)) THEN NULL::text
                                    WHEN anon_4.was_quiet THEN 'quiet'::text
                                    WHEN (anon_4.held_by = ANY (ARRAY['limit'::text, 'max_pending'::text])) THEN anon_4.held_by
                                    WHEN COALESCE(((NOT anon_2.urgent) AND (( SELECT count(*) AS count_2
                                       FROM newsdb.newsdb_source_spending
                                      WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.source = items.source) AND (newsdb_source_spending.spent_at > (anon_2.last_at - newsdb_item_rules.window_ms)) AND (newsdb_source_spending.spent_at <= anon_2.last_at))) >= newsdb_item_rules.per_source)), false) THEN 'per_source'::text
                                    WHEN (anon_4.held_by IS NULL) THEN 'not_received'::text
                                    WHEN ((anon_4.held_by = 'pace'::text) AND (EXISTS ( SELECT newsdb_holds.subscription_id,
                                        newsdb_holds.noted_at,
                                        newsdb_holds.limit_until,
                                        newsdb_holds.full_until,
                                        newsdb_holds.maybe_full_until,
                                        newsdb_holds.paced_until,
                                        newsdb_holds.unrecorded_until,
                                        newsdb_holds.outranked_to_item,
                                        newsdb_holds.urgent_outranked_to_item,
                                        newsdb_holds.paced_to_item
                                       FROM newsdb.newsdb_holds
                                      WHERE ((newsdb_holds.subscription_id = subscriptions.id) AND ((newsdb_holds.noted_at >= anon_2.first_at) AND (newsdb_holds.noted_at <= anon_2.last_at)) AND (newsdb_holds.paced_to_item >= COALESCE(items.revised_key, items.id)) AND (NOT COALESCE(((NOT anon_2.urgent) AND (( SELECT count(*) AS count_3
    FROM newsdb.newsdb_source_spending
   WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.source = items.source) AND (newsdb_source_spending.spent_at > (newsdb_holds.noted_at - newsdb_item_rules.window_ms)) AND (newsdb_source_spending.spent_at <= newsdb_holds.noted_at))) >= newsdb_item_rules.per_source)), false)))))) THEN 'pace'::text
                                    ELSE NULL::text
                                END AS anon_3
                           FROM ( SELECT ( SELECT
  CASE
   WHEN (newsdb_holds.unrecorded_until > anon_2.last_at) THEN 'unrecorded'::text
   WHEN ((NOT anon_2.urgent) AND (newsdb_holds.limit_until > anon_2.last_at)) THEN 'limit'::text
   WHEN (((NOT anon_2.urgent) OR (newsdb_item_rules.max_pending IS NOT NULL)) AND (newsdb_holds.full_until > anon_2.last_at)) THEN 'max_pending'::text
   WHEN (((NOT anon_2.urgent) OR (newsdb_item_rules.max_pending IS NOT NULL)) AND (newsdb_holds.maybe_full_until > anon_2.last_at)) THEN 'unknown'::text
   WHEN ((NOT anon_2.urgent) AND (newsdb_holds.paced_until > anon_2.last_at)) THEN 'pace'::text
   ELSE NULL::text
  END AS anon_5
   FROM newsdb.newsdb_holds
  WHERE ((newsdb_holds.subscription_id = subscriptions.id) AND (newsdb_holds.noted_at <= anon_2.last_at))
  ORDER BY newsdb_holds.noted_at DESC
 LIMIT 1) AS held_by,
                                    ((NOT anon_2.urgent) AND
CASE
 WHEN (newsdb_item_rules.quiet_zone IS NULL) THEN false
 ELSE ( SELECT
   CASE
    WHEN (((anon_2.last_at - newsdb_zone_offsets.stored_at) >= '-62899200000'::bigint) AND ((anon_2.last_at - newsdb_zone_offsets.stored_at) <= '943488000000'::bigint)) THEN ((newsdb_item_rules.quiet_for_ms - (((((anon_2.last_at + newsdb_zone_offsets.offset_ms) - newsdb_item_rules.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) > 0)
    ELSE NULL::boolean
   END AS anon_6
    FROM newsdb.newsdb_zone_offsets
   WHERE ((newsdb_zone_offsets.zone = newsdb_item_rules.quiet_zone) AND (newsdb_zone_offsets.starts_at <= anon_2.last_at))
   ORDER BY newsdb_zone_offsets.starts_at DESC
  LIMIT 1)
END) AS was_quiet
                                 LIMIT 1) anon_4)
                    END AS anon_1
               FROM ( SELECT GREATEST(items."timestamp", COALESCE(items.revised_at, items.arrived_at),
                            CASE
                                WHEN newsdb_item_rules.is_past THEN newsdb_item_rules.began_at
                                ELSE COALESCE(subscriptions.changed_at, subscriptions.created_at)
                            END, COALESCE(channels.pruned_before, '-9223372036854775808'::bigint), (COALESCE(( SELECT newsdb_freed_stories.freed_at
                               FROM newsdb.newsdb_freed_stories
                              WHERE ((newsdb_freed_stories.subscription_id = subscriptions.id) AND (newsdb_freed_stories.story = items.story))), '-9223372036854775808'::bigint) + 1)) AS first_at,
                        LEAST((items."timestamp" + newsdb_item_rules.age_limit_ms), COALESCE((newsdb_item_rules.ended_at - 1), '9223372036854775807'::bigint)) AS last_at,
                        COALESCE((items.score >= newsdb_item_rules.urgent_score), false) AS urgent
                     LIMIT 1) anon_2)
            ELSE NULL::text
        END AS cause
   FROM (((newsdb.newsdb_item_rules
     JOIN newsdb.subscriptions ON ((subscriptions.id = newsdb_item_rules.subscription_id)))
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.id = newsdb_item_rules.item_id)))
  WHERE (newsdb_item_rules.today = 0);
CREATE VIEW newsdb.newsdb_aged_out_sentences AS
 SELECT newsdb_item_rules.subscription_id,
    newsdb_item_rules.item_id,
    (
        CASE
            WHEN (newsdb_item_rules.is_past AND (channels.owner <> 'NewsProvider'::text) AND ((NOT newsdb_item_rules.ranked) OR ((items."timestamp" + newsdb_item_rules.age_limit_ms) >= newsdb_item_rules.ended_at))) THEN (('It had not been sent when its rule ended at '::text || COALESCE(
            CASE
                WHEN ((newsdb_item_rules.ended_at >= '-62135596800000'::bigint) AND (newsdb_item_rules.ended_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_item_rules.ended_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                ELSE NULL::text
            END, '?'::text)) || ', and the next does not reach back to it.'::text)
            ELSE ((((('Its time '::text || COALESCE(
            CASE
                WHEN (channels.owner <> 'NewsProvider'::text) THEN
                CASE
                    WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END
                ELSE NULL::text
            END, (items."timestamp")::text)) || ' is past the max_age of '::text) || ( SELECT
                    CASE
                        WHEN (anon_2.ms IS NOT NULL) THEN ( SELECT (((anon_2.ms / (anon_4.value)::bigint))::text || anon_4.key) AS anon_3
                           FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_4(key, value)
                          WHERE ((anon_2.ms % (anon_4.value)::bigint) = 0)
                         LIMIT 1)
                        ELSE NULL::text
                    END AS anon_1
               FROM ( SELECT
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
                                ELSE newsdb_item_rules.age_limit_ms
                            END AS ms
                     LIMIT 1) anon_2)) ||
            CASE
                WHEN ((items."timestamp" + newsdb_item_rules.age_limit_ms) < GREATEST(items.arrived_at, subscriptions.created_at)) THEN ', as it was before it had any chance'::text
                ELSE ''::text
            END) || '.'::text)
        END ||
        CASE ( SELECT newsdb_aged_out.cause
               FROM newsdb.newsdb_aged_out
              WHERE ((subscriptions.id = newsdb_aged_out.subscription_id) AND (items.id = newsdb_aged_out.item_id)))
            WHEN 'outranked'::text THEN ' It was outranked by what was sent in its time.'::text
            WHEN 'quiet'::text THEN ' Quiet hours held it to the end.'::text
            WHEN 'limit'::text THEN ' The limit was used up, and held it to the end.'::text
            WHEN 'max_pending'::text THEN ' Deliveries that awaited acknowledgement filled max_pending, and held it to the end.'::text
            WHEN 'per_source'::text THEN ' Its source had had its share under per_source, which held it to the end.'::text
            WHEN 'pace'::text THEN ' Pacing held it under the bar.'::text
            WHEN 'not_received'::text THEN ' For its last while it was free to go, but nothing was received in that time.'::text
            ELSE ''::text
        END) AS detail
   FROM (((newsdb.newsdb_item_rules
     JOIN newsdb.subscriptions ON ((subscriptions.id = newsdb_item_rules.subscription_id)))
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.id = newsdb_item_rules.item_id)))
  WHERE (newsdb_item_rules.today = 0);
CREATE TABLE newsdb.newsdb_backlog (
    item_id bigint NOT NULL,
    subscription_id bigint NOT NULL,
    "position" bigint NOT NULL,
    queued_at bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_priorities AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
        CASE
            WHEN subscriptions.weighted THEN (((items.score + COALESCE(
            CASE
                WHEN (subscriptions.topic_weights IS NOT NULL) THEN ( SELECT sum((anon_1.value)::numeric) AS sum_1
                   FROM json_each_text((subscriptions.topic_weights)::json) anon_1(key, value)
                  WHERE ((anon_1.key = '*'::text) OR (EXISTS ( SELECT anon_2.value,
                            anon_2.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2
                          WHERE ((anon_2.value = anon_1.key) OR ((substr(anon_1.key, (length(anon_1.key) - 1)) = '/*'::text) AND ((substr((anon_2.value || '/'::text), 1, (length(anon_1.key) - 1)) || '*'::text) = anon_1.key)))))))
                ELSE NULL::numeric
            END, (0)::numeric)) + COALESCE(
            CASE
                WHEN (subscriptions.source_weights IS NOT NULL) THEN ( SELECT sum((anon_3.value)::numeric) AS sum_2
                   FROM json_each_text((subscriptions.source_weights)::json) anon_3(key, value)
                  WHERE (items.source = anon_3.key))
                ELSE NULL::numeric
            END, (0)::numeric)) + COALESCE(
            CASE
                WHEN (subscriptions.word_weight_forms IS NOT NULL) THEN ( SELECT sum((anon_4.value)::numeric) AS sum_3
                   FROM json_each_text((subscriptions.word_weight_forms)::json) anon_4(key, value)
                  WHERE (strpos(items.title_words, anon_4.key) > 0))
                ELSE NULL::numeric
            END, (0)::numeric))
            ELSE items.score
        END AS priority
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)));
CREATE TABLE newsdb.spending (
    subscription_id bigint NOT NULL,
    spent_at bigint NOT NULL,
    total bigint NOT NULL,
    n bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_bars AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    ( SELECT count(*) AS count_1
           FROM ( SELECT anon_2.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((
                                CASE
                                    WHEN (items."timestamp" >= (( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - GREATEST((1)::bigint, (subscriptions.window_ms / subscriptions.rate)))) THEN subscriptions.fresh_bars
                                    ELSE subscriptions.old_bars
                                END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2
                  WHERE ((anon_2.value)::numeric >
                        CASE
                            WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
                               FROM newsdb.newsdb_priorities
                              WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items.id = newsdb_priorities.item_id)))
                            ELSE items.score
                        END)) anon_1) AS reserved,
    (subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
                   FROM newsdb.spending spending_1
                  WHERE (spending_1.subscription_id = subscriptions.id)
                  ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                 LIMIT 1) - (spending.total - spending.n)) AS anon_3
           FROM newsdb.spending
          WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)))
          ORDER BY spending.spent_at, spending.total
         LIMIT 1), (0)::bigint)) AS free,
    (( SELECT spending_2.spent_at
           FROM newsdb.spending spending_2
          WHERE (spending_2.subscription_id = subscriptions.id)
          ORDER BY spending_2.spent_at DESC, spending_2.total DESC
         LIMIT 1) + (LEAST((COALESCE(( SELECT (( SELECT spending_3.total
                   FROM newsdb.spending spending_3
                  WHERE (spending_3.subscription_id = subscriptions.id)
                  ORDER BY spending_3.spent_at DESC, spending_3.total DESC
                 LIMIT 1) - (spending.total - spending.n)) AS anon_4
           FROM newsdb.spending
          WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)))
          ORDER BY spending.spent_at, spending.total
         LIMIT 1), (0)::bigint) + 1), (subscriptions.rate + 1)) * GREATEST((1)::bigint, (subscriptions.window_ms / subscriptions.rate)))) AS overdue_at
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
  WHERE ((subscriptions.old_bars <> '[]'::text) AND (NOT COALESCE((items.score >= subscriptions.urgent_score), false)));
CREATE TABLE newsdb.pending (
    subscription_id bigint NOT NULL,
    item_id bigint NOT NULL,
    notice bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    attempts bigint NOT NULL,
    "position" bigint,
    hand_out bigint,
    token bigint,
    held_at bigint,
    due_at bigint,
    item_time bigint,
    notice_at bigint,
    CONSTRAINT only_held_states_have_due_at CHECK (
CASE
    WHEN (due_at IS NULL) THEN ((state = 'new'::text) OR (state = 'due'::text) OR (state = 'returned'::text) OR (state = 'failed'::text) OR (state = 'requeued'::text) OR (state = 'unread'::text))
    ELSE ((state = 'leased'::text) OR (state = 'embargoed'::text) OR (state = 'paused'::text) OR (state = 'deferred'::text))
END)
);
CREATE VIEW newsdb.newsdb_queue AS
 SELECT subscriptions.id AS subscription_id,
    pending.item_id,
    pending.notice,
    pending.attempts,
    pending.hand_out,
    pending.held_at,
    pending.due_at,
    pending.notice_at,
    pending.state AS stored_state,
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
            WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END AS state,
    COALESCE(((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
           FROM newsdb.v_clock))), false) AS leased,
    (((pending.state = 'paused'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
           FROM newsdb.v_clock))) OR (pending.attempts >= 3)) AS is_failing
   FROM (newsdb.subscriptions
     JOIN newsdb.pending ON ((pending.subscription_id = subscriptions.id)));
CREATE TABLE newsdb.newsdb_ranked_items (
    ranking_id bigint NOT NULL,
    period bigint NOT NULL,
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    item_id bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_rankings (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    period_bits integer NOT NULL,
    filled_from bigint NOT NULL,
    filled_from_item bigint NOT NULL,
    readers bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_terms (
    subscription_id bigint NOT NULL,
    list_key bigint NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    place bigint NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C",
    form text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.subscription_topics (
    subscription_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    channel_id bigint NOT NULL,
    route bigint NOT NULL,
    min_score numeric NOT NULL,
    ranking_id bigint,
    has_filters boolean NOT NULL
);
CREATE VIEW newsdb.newsdb_unsent AS
 SELECT subscriptions.id AS subscription_id,
    subscription_topics.topic,
    newsdb_rankings.period_bits,
    newsdb_ranked_items.period,
    newsdb_ranked_items.item_id,
    newsdb_ranked_items.score,
    newsdb_ranked_items.tie_time,
    newsdb_ranked_items.tie_id
   FROM (((newsdb.subscriptions
     JOIN newsdb.subscription_topics ON ((subscription_topics.subscription_id = subscriptions.id)))
     JOIN newsdb.newsdb_rankings ON ((newsdb_rankings.id = subscription_topics.ranking_id)))
     JOIN newsdb.newsdb_ranked_items ON ((newsdb_ranked_items.ranking_id = newsdb_rankings.id)))
  WHERE (((newsdb_ranked_items.tie_time + 0) <= ( SELECT v_clock.now_ms
           FROM newsdb.v_clock)) AND (NOT (EXISTS ( SELECT deliveries.item_id,
            deliveries.subscription_id,
            deliveries.channel_id,
            deliveries.queued_at,
            deliveries.outcome,
            deliveries.last_error,
            deliveries.version_id,
            deliveries.acknowledged_late
           FROM newsdb.deliveries
          WHERE ((deliveries.item_id = newsdb_ranked_items.item_id) AND (deliveries.subscription_id = subscriptions.id))))) AND ((NOT subscription_topics.has_filters) OR (EXISTS ( SELECT items.id,
            items.channel_id,
            items.name,
            items."timestamp",
            items.arrived_at,
            items.score,
            items.tie_time,
            items.tie_id,
            items.retracted,
            items.topics,
            items.title,
            items.data,
            items.source,
            items.story,
            items.title_words,
            items.revised_at,
            items.revised_key
           FROM newsdb.items
          WHERE ((items.id = newsdb_ranked_items.item_id) AND ((subscriptions.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
                   FROM newsdb.newsdb_told
                  WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= subscriptions.urgent_score), false))) AND (NOT (EXISTS ( SELECT newsdb_queue.subscription_id,
                            newsdb_queue.item_id,
                            newsdb_queue.notice,
                            newsdb_queue.attempts,
                            newsdb_queue.hand_out,
                            newsdb_queue.held_at,
                            newsdb_queue.due_at,
                            newsdb_queue.notice_at,
                            newsdb_queue.stored_state,
                            newsdb_queue.state,
                            newsdb_queue.leased,
                            newsdb_queue.is_failing
                           FROM newsdb.newsdb_queue
                          WHERE ((newsdb_told.subscription_id = newsdb_queue.subscription_id) AND (newsdb_told.item_id = newsdb_queue.item_id) AND (newsdb_queue.state = 'expired'::text)))))))))) AND
                CASE
                    WHEN (subscriptions.mute_key IS NULL) THEN true
                    WHEN (EXISTS ( SELECT newsdb_terms.place
                       FROM newsdb.newsdb_terms
                      WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = subscriptions.mute_key) AND (newsdb_terms.word = ''::text) AND (strpos(items.title_words, newsdb_terms.form) > 0)))) THEN false
                    WHEN (subscriptions.mute_key > 0) THEN true
                    ELSE (NOT (EXISTS ( SELECT newsdb_terms.place
                       FROM newsdb.newsdb_terms
                      WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = subscriptions.mute_key) AND (newsdb_terms.word = ANY (ARRAY( SELECT anon_1.value
                               FROM LATERAL ( SELECT unnest(string_to_array(items.title_words, ' '::text)) AS value) anon_1))) AND (strpos(items.title_words, newsdb_terms.form) > 0)))))
                END AND
                CASE
                    WHEN (subscriptions.exclude_key IS NULL) THEN true
                    WHEN (EXISTS ( SELECT newsdb_terms.place
                       FROM newsdb.newsdb_terms
                      WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = subscriptions.exclude_key) AND (newsdb_terms.word = ''::text) AND (strpos(items.topics, newsdb_terms.form) > 0) AND ((newsdb_terms.term = '*'::text) OR (EXISTS ( SELECT anon_2.value,
                                anon_2.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2
                              WHERE ((newsdb_terms.term = anon_2.value) OR ((substr(newsdb_terms.term, (length(newsdb_terms.term) - 1)) = '/*'::text) AND ((substr((anon_2.value || '/'::text), 1, (length(newsdb_terms.term) - 1)) || '*'::text) = newsdb_terms.term))))))))) THEN false
                    WHEN (subscriptions.exclude_key > 0) THEN true
                    ELSE (NOT (EXISTS ( SELECT newsdb_terms.place
                       FROM newsdb.newsdb_terms
                      WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = subscriptions.exclude_key) AND (newsdb_terms.word = ANY (ARRAY( SELECT anon_3.value
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((replace(items.topics, '/'::text, '","'::text))::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_3))) AND (strpos(items.topics, newsdb_terms.form) > 0) AND ((newsdb_terms.term = '*'::text) OR (EXISTS ( SELECT anon_4.value,
                                anon_4.key
                               FROM LATERAL ( SELECT json_array_elements_text.value,
                                        (json_array_elements_text.ordinality - 1) AS key
                                       FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_4
                              WHERE ((newsdb_terms.term = anon_4.value) OR ((substr(newsdb_terms.term, (length(newsdb_terms.term) - 1)) = '/*'::text) AND ((substr((anon_4.value || '/'::text), 1, (length(newsdb_terms.term) - 1)) || '*'::text) = newsdb_terms.term))))))))))
                END AND ((subscriptions.require IS NULL) OR (NOT (EXISTS ( SELECT anon_5.value
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((subscriptions.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_5
                  WHERE (NOT ((anon_5.value = '*'::text) OR (EXISTS ( SELECT anon_6.value,
                            anon_6.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6
                          WHERE ((anon_6.value = anon_5.value) OR ((substr(anon_5.value, (length(anon_5.value) - 1)) = '/*'::text) AND ((substr((anon_6.value || '/'::text), 1, (length(anon_5.value) - 1)) || '*'::text) = anon_5.value))))))))))) AND ((subscriptions.skips_earlier IS NULL) OR (items.id > subscriptions.created_after_item)))))));
CREATE TABLE newsdb.topic_shapes (
    channel_id bigint NOT NULL,
    prefix_length integer NOT NULL,
    uses bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_candidates AS
 SELECT newsdb_unsent.subscription_id,
    newsdb_unsent.item_id,
    newsdb_unsent.score,
    newsdb_unsent.tie_time,
    newsdb_unsent.tie_id,
        CASE
            WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
               FROM newsdb.newsdb_priorities
              WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (newsdb_priorities.item_id = newsdb_unsent.item_id)))
            ELSE newsdb_unsent.score
        END AS priority
   FROM (newsdb.subscriptions
     JOIN newsdb.newsdb_unsent ON ((subscriptions.id = newsdb_unsent.subscription_id)))
  WHERE (((newsdb_unsent.period = ((( SELECT v_clock.now_ms
           FROM newsdb.v_clock) >> newsdb_unsent.period_bits) - 1)) OR (newsdb_unsent.period = (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) >> newsdb_unsent.period_bits))) AND ((newsdb_unsent.score + (0)::numeric) >= COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)) AND ((newsdb_unsent.tie_time + 0) >= (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) - subscriptions.age_limit_ms)) AND
        CASE
            WHEN (EXISTS ( SELECT earlier.subscription_id,
                earlier.topic,
                earlier.channel_id,
                earlier.route,
                earlier.min_score,
                earlier.ranking_id,
                earlier.has_filters
               FROM newsdb.subscription_topics earlier
              WHERE ((earlier.subscription_id = subscriptions.id) AND (earlier.topic < newsdb_unsent.topic)))) THEN (NOT (EXISTS ( SELECT items.id,
                items.channel_id,
                items.name,
                items."timestamp",
                items.arrived_at,
                items.score,
                items.tie_time,
                items.tie_id,
                items.retracted,
                items.topics,
                items.title,
                items.data,
                items.source,
                items.story,
                items.title_words,
                items.revised_at,
                items.revised_key
               FROM newsdb.items
              WHERE ((items.id = newsdb_unsent.item_id) AND (EXISTS ( SELECT topic_shapes.channel_id,
                        topic_shapes.prefix_length,
                        topic_shapes.uses,
                        anon_1.value,
                        anon_1.key,
                        earlier.subscription_id,
                        earlier.topic,
                        earlier.channel_id,
                        earlier.route,
                        earlier.min_score,
                        earlier.ranking_id,
                        earlier.has_filters
                       FROM ((newsdb.topic_shapes
                         LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON ((topic_shapes.prefix_length <> 0)))
                         JOIN newsdb.subscription_topics earlier ON (((earlier.subscription_id = subscriptions.id) AND (earlier.topic < newsdb_unsent.topic) AND (earlier.topic =
                            CASE
                                WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_1.value
                                WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                                WHEN (substr((anon_1.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_1.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                                ELSE NULL::text
                            END))))
                      WHERE (topic_shapes.channel_id = items.channel_id)))))))
            ELSE true
        END);
CREATE VIEW newsdb.newsdb_chances AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    items.score,
    ( SELECT ( SELECT
                        CASE
                            WHEN (anon_3.since <= LEAST(( SELECT v_clock.now_ms
                               FROM newsdb.v_clock), (items."timestamp" + subscriptions.age_limit_ms))) THEN anon_3.since
                            ELSE NULL::bigint
                        END AS anon_2
                   FROM ( SELECT
                                CASE
                                    WHEN (COALESCE((items.score >= subscriptions.urgent_score), false) OR (subscriptions.quiet IS NULL)) THEN anon_4.free_at
                                    ELSE COALESCE(
                                    CASE
WHEN (subscriptions.quiet IS NOT NULL) THEN NULLIF(COALESCE(( SELECT
  CASE
   WHEN (((anon_4.free_at - newsdb_zone_offsets.stored_at) < '-62899200000'::bigint) OR ((anon_4.free_at - newsdb_zone_offsets.stored_at) > '943488000000'::bigint)) THEN (anon_4.free_at + 600000)
   WHEN ((subscriptions.quiet_for_ms - (((((anon_4.free_at + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN anon_4.free_at
   WHEN ((anon_4.free_at + (subscriptions.quiet_for_ms - (((((anon_4.free_at + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (anon_4.free_at + (subscriptions.quiet_for_ms - (((((anon_4.free_at + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
   ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
  END AS anon_5
   FROM newsdb.newsdb_zone_offsets
  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= anon_4.free_at))
  ORDER BY newsdb_zone_offsets.starts_at DESC
 LIMIT 1), (anon_4.free_at + 600000)), anon_4.free_at)
ELSE NULL::bigint
                                    END, anon_4.free_at)
                                END AS since
                         LIMIT 1) anon_3) AS anon_1
           FROM ( SELECT GREATEST(items."timestamp",
                        CASE
                            WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)) THEN subscriptions.active_at
                            ELSE (0)::bigint
                        END, LEAST(GREATEST(COALESCE(items.revised_at, items.arrived_at), COALESCE(( SELECT newsdb_freed_stories.freed_at
                           FROM newsdb.newsdb_freed_stories
                          WHERE ((newsdb_freed_stories.subscription_id = subscriptions.id) AND (newsdb_freed_stories.story = items.story))), '-9223372036854775808'::bigint), COALESCE(( SELECT GREATEST(COALESCE(
                                CASE
                                    WHEN (NOT COALESCE((items.score >= subscriptions.urgent_score), false)) THEN newsdb_holds.limit_until
                                    ELSE NULL::bigint
                                END, (0)::bigint), COALESCE(
                                CASE
                                    WHEN ((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) OR (subscriptions.max_pending IS NOT NULL)) THEN newsdb_holds.full_until
                                    ELSE NULL::bigint
                                END, (0)::bigint)) AS greatest_1
                           FROM newsdb.newsdb_holds
                          WHERE (newsdb_holds.subscription_id = subscriptions.id)
                          ORDER BY newsdb_holds.noted_at DESC
                         LIMIT 1), (0)::bigint),
                        CASE
                            WHEN ((items.id <= subscriptions.read_to_item) AND (subscriptions.ready_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN subscriptions.ready_at
                            ELSE (0)::bigint
                        END), ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)),
                        CASE
                            WHEN ((subscriptions.per_source IS NULL) OR COALESCE((items.score >= subscriptions.urgent_score), false)) THEN (0)::bigint
                            WHEN (
                            CASE
                                WHEN ((subscriptions.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_1
                                   FROM newsdb.newsdb_source_spending
                                  WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (newsdb_source_spending.source = items.source))))
                                ELSE NULL::bigint
                            END <= 0) THEN '4611686018427387903'::bigint
                            WHEN (
                            CASE
                                WHEN ((subscriptions.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_2
                                   FROM newsdb.newsdb_source_spending
                                  WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((
CASE
 WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
    FROM newsdb.v_clock)) THEN subscriptions.active_at
 ELSE (0)::bigint
END - subscriptions.window_ms) + 1)) AND (newsdb_source_spending.source = items.source))))
                                ELSE NULL::bigint
                            END <= 0) THEN LEAST((( SELECT min(newsdb_source_spending.spent_at) AS min_1
                               FROM newsdb.newsdb_source_spending
                              WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((
                                    CASE
WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
   FROM newsdb.v_clock)) THEN subscriptions.active_at
ELSE (0)::bigint
                                    END - subscriptions.window_ms) + 1)) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms), ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))
                            ELSE (0)::bigint
                        END, COALESCE(
                        CASE
                            WHEN subscriptions.pace THEN ( SELECT ( SELECT
 CASE
  WHEN (newsdb_bars.reserved >= (subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
       FROM newsdb.spending spending_1
      WHERE (spending_1.subscription_id = subscriptions.id)
      ORDER BY spending_1.spent_at DESC, spending_1.total DESC
     LIMIT 1) - (spending.total - spending.n)) AS anon_8
     FROM newsdb.spending
    WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_9."then" - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)))
    ORDER BY spending.spent_at, spending.total
   LIMIT 1), (0)::bigint))) THEN LEAST(GREATEST(LEAST(LEAST(COALESCE(( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_10
     FROM newsdb.spending
    WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_9."then" - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (spending.total > (( SELECT spending_2.total
       FROM newsdb.spending spending_2
      WHERE (spending_2.subscription_id = subscriptions.id)
      ORDER BY spending_2.spent_at DESC, spending_2.total DESC
     LIMIT 1) - subscriptions.rate)))
    ORDER BY spending.spent_at, spending.total
   LIMIT 1), (0)::bigint), COALESCE((( SELECT spending_3.spent_at
     FROM newsdb.spending spending_3
    WHERE (spending_3.subscription_id = subscriptions.id)
    ORDER BY spending_3.spent_at DESC, spending_3.total DESC
   LIMIT 1) + (LEAST((COALESCE(( SELECT (( SELECT spending_4.total
       FROM newsdb.spending spending_4
      WHERE (spending_4.subscription_id = subscriptions.id)
      ORDER BY spending_4.spent_at DESC, spending_4.total DESC
     LIMIT 1) - (spending.total - spending.n)) AS anon_11
     FROM newsdb.spending
    WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_9."then" - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)))
    ORDER BY spending.spent_at, spending.total
   LIMIT 1), (0)::bigint) + 1), (subscriptions.rate + 1)) * GREATEST((1)::bigint, (subscriptions.window_ms / subscriptions.rate)))), (0)::bigint)), ( SELECT v_clock.now_ms
     FROM newsdb.v_clock)), COALESCE(
  CASE
   WHEN (newsdb_bars.reserved >= newsdb_bars.free) THEN newsdb_bars.overdue_at
   ELSE NULL::bigint
  END, (0)::bigint)), (subscriptions.asked_at + subscriptions.window_ms))
  ELSE NULL::bigint
 END AS anon_7
                                       FROM ( SELECT
   CASE
    WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
       FROM newsdb.v_clock)) THEN subscriptions.active_at
    ELSE (0)::bigint
   END AS "then"
  LIMIT 1) anon_9) AS anon_6
                               FROM newsdb.newsdb_bars
                              WHERE ((subscriptions.id = newsdb_bars.subscription_id) AND (items.id = newsdb_bars.item_id)))
                            ELSE NULL::bigint
                        END, (0)::bigint)) AS free_at
                 LIMIT 1) anon_4) AS since
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)));
CREATE TABLE newsdb.newsdb_departed (
    id bigint NOT NULL,
    channel_id bigint NOT NULL,
    swept_to_item bigint NOT NULL
);
CREATE TABLE newsdb.newsdb_feed_ids (
    channel text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    withheld text NOT NULL COLLATE pg_catalog."C",
    latest text NOT NULL COLLATE pg_catalog."C",
    sightings text COLLATE pg_catalog."C"
);
CREATE TABLE newsdb.newsdb_feeds (
    channel text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    moved_to text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    settings text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    validators text COLLATE pg_catalog."C",
    succeeded_at bigint,
    added_at bigint,
    added bigint NOT NULL,
    withheld bigint NOT NULL,
    failures bigint NOT NULL,
    http_status bigint,
    error text COLLATE pg_catalog."C",
    retry_at bigint,
    paused_at bigint,
    turn_at bigint,
    found_empty_at bigint,
    gone bigint,
    doubts_move bigint,
    from_page bigint,
    entries_per_day double precision
);
CREATE TABLE newsdb.newsdb_version (
    version_num character varying(32) NOT NULL
);
CREATE VIEW newsdb.newsdb_format_0003 AS
 SELECT newsdb_version.version_num
   FROM newsdb.newsdb_version;
CREATE VIEW newsdb.newsdb_retries AS
 SELECT newsdb_queue.subscription_id,
    newsdb_queue.item_id,
        CASE
            WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
               FROM newsdb.newsdb_priorities
              WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items.id = newsdb_priorities.item_id)))
            ELSE items.score
        END AS priority,
    items.tie_time,
    items.tie_id
   FROM ((newsdb.subscriptions
     JOIN newsdb.newsdb_queue ON ((subscriptions.id = newsdb_queue.subscription_id)))
     JOIN newsdb.items ON ((items.id = newsdb_queue.item_id)))
  WHERE ((newsdb_queue.notice = 0) AND (newsdb_queue.state = 'pending'::text) AND (newsdb_queue.attempts > (newsdb_queue.leased)::integer) AND (NOT COALESCE((items.score >= subscriptions.urgent_score), false)));
CREATE VIEW newsdb.newsdb_in_flight AS
 SELECT newsdb_queue.subscription_id,
    newsdb_queue.item_id,
    newsdb_queue.stored_state,
    newsdb_queue.hand_out,
    newsdb_queue.held_at,
    newsdb_queue.due_at,
    newsdb_queue.notice_at,
    ((newsdb_queue.notice = 0) AND ((subscriptions.max_pending IS NOT NULL) OR (NOT (newsdb_queue.is_failing OR ((NOT newsdb_queue.leased) AND ((newsdb_queue.attempts + 1) >= 3)))))) AS holds_a_place
   FROM (newsdb.subscriptions
     JOIN newsdb.newsdb_queue ON ((subscriptions.id = newsdb_queue.subscription_id)))
  WHERE ((newsdb_queue.state = 'pending'::text) AND
        CASE
            WHEN ((subscriptions.max_pending IS NOT NULL) OR (subscriptions.in_flight = 0) OR (subscriptions.in_flight <= COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate)) OR newsdb_queue.leased OR (newsdb_queue.notice > 0)) THEN true
            ELSE (( SELECT count(*) AS count_1
               FROM newsdb.newsdb_retries own,
                newsdb.newsdb_retries better
              WHERE ((subscriptions.id = own.subscription_id) AND (subscriptions.id = better.subscription_id) AND (own.item_id = newsdb_queue.item_id) AND (ROW(better.priority, better.tie_time, better.tie_id) > ROW(own.priority, own.tie_time, own.tie_id)))) < COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate))
        END);
CREATE TABLE newsdb.newsdb_item_topics (
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    item_id bigint NOT NULL,
    "timestamp" bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_limit_times AS
 SELECT subscriptions.id AS subscription_id,
    ( SELECT
                CASE
                    WHEN (subscriptions.limit_rates IS NULL) THEN ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_2
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= anon_3.since) AND (spending.total > (( SELECT spending_1.total
                               FROM newsdb.spending spending_1
                              WHERE (spending_1.subscription_id = subscriptions.id)
                              ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                             LIMIT 1) - subscriptions.rate)))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1)
                    ELSE ( SELECT anon_4.grows_at
                       FROM ( SELECT GREATEST(((anon_5.value)::bigint - COALESCE(( SELECT (( SELECT spending_2.total
    FROM newsdb.spending spending_2
   WHERE (spending_2.subscription_id = subscriptions.id)
   ORDER BY spending_2.spent_at DESC, spending_2.total DESC
  LIMIT 1) - (spending.total - spending.n)) AS anon_6
                                       FROM newsdb.spending
                                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_3.since + subscriptions.window_ms) - (anon_5.key)::bigint)))
                                      ORDER BY spending.spent_at, spending.total
                                     LIMIT 1), (0)::bigint)), (0)::bigint) AS leaves,
                                ( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - (anon_5.key)::bigint)) + (anon_5.key)::bigint) AS anon_7
                                       FROM newsdb.spending
                                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_3.since + subscriptions.window_ms) - (anon_5.key)::bigint)) AND (spending.total > (( SELECT spending_3.total
    FROM newsdb.spending spending_3
   WHERE (spending_3.subscription_id = subscriptions.id)
   ORDER BY spending_3.spent_at DESC, spending_3.total DESC
  LIMIT 1) - (anon_5.value)::bigint)))
                                      ORDER BY spending.spent_at, spending.total
                                     LIMIT 1) AS grows_at
                               FROM json_each_text((subscriptions.limit_rates)::json) anon_5(key, value)) anon_4
                      ORDER BY anon_4.leaves, anon_4.grows_at DESC
                     LIMIT 1)
                END AS anon_1
           FROM ( SELECT (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1)) AS since
                 LIMIT 1) anon_3) AS grows_at
   FROM (newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
  WHERE (subscriptions.rate IS NOT NULL);
CREATE VIEW newsdb.newsdb_limits AS
 SELECT subscriptions.id AS subscription_id,
    ( SELECT
                CASE
                    WHEN (subscriptions.limit_rates IS NULL) THEN (subscriptions.rate - COALESCE(( SELECT (( SELECT spending_1.total
                               FROM newsdb.spending spending_1
                              WHERE (spending_1.subscription_id = subscriptions.id)
                              ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                             LIMIT 1) - (spending.total - spending.n)) AS anon_2
                       FROM newsdb.spending
                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= anon_3.since))
                      ORDER BY spending.spent_at, spending.total
                     LIMIT 1), (0)::bigint))
                    ELSE ( SELECT min(((anon_4.value)::bigint - COALESCE(( SELECT (( SELECT spending_2.total
                                       FROM newsdb.spending spending_2
                                      WHERE (spending_2.subscription_id = subscriptions.id)
                                      ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                                     LIMIT 1) - (spending.total - spending.n)) AS anon_5
                               FROM newsdb.spending
                              WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_3.since + subscriptions.window_ms) - (anon_4.key)::bigint)))
                              ORDER BY spending.spent_at, spending.total
                             LIMIT 1), (0)::bigint))) AS min_1
                       FROM json_each_text((subscriptions.limit_rates)::json) anon_4(key, value))
                END AS anon_1
           FROM ( SELECT (GREATEST(COALESCE(
                        CASE
                            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                            ELSE ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)
                        END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1)) AS since
                 LIMIT 1) anon_3) AS leaves
   FROM (newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
  WHERE (subscriptions.rate IS NOT NULL);
CREATE TABLE newsdb.newsdb_parked_sources (
    subscription_id bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    score numeric NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL
);
CREATE VIEW newsdb.newsdb_unpublished AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    items.score,
    items.tie_time,
    items.tie_id
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
  WHERE ((channels.owner = 'NewsProvider'::text) AND ((items."timestamp" >=
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
            ELSE (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)
        END) AND (items."timestamp" <=
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
            ELSE ( SELECT v_clock.now_ms
               FROM newsdb.v_clock)
        END)) AND (items.score >= subscriptions.min_score) AND (EXISTS ( SELECT anon_1.value,
            anon_1.key,
            subscription_topics.subscription_id,
            subscription_topics.topic,
            subscription_topics.channel_id,
            subscription_topics.route,
            subscription_topics.min_score,
            subscription_topics.ranking_id,
            subscription_topics.has_filters
           FROM (LATERAL ( SELECT json_array_elements_text.value,
                    (json_array_elements_text.ordinality - 1) AS key
                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1
             JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic = anon_1.value)))))) AND (NOT (EXISTS ( SELECT deliveries.item_id,
            deliveries.subscription_id,
            deliveries.channel_id,
            deliveries.queued_at,
            deliveries.outcome,
            deliveries.last_error,
            deliveries.version_id,
            deliveries.acknowledged_late
           FROM newsdb.deliveries
          WHERE ((deliveries.item_id = items.id) AND (deliveries.subscription_id = subscriptions.id))))));
CREATE VIEW newsdb.newsdb_places AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    ( SELECT ( SELECT count(*) AS count_1
                   FROM ( SELECT newsdb_candidates.item_id,
                            false AS requeued
                           FROM newsdb.newsdb_candidates
                          WHERE ((subscriptions.id = newsdb_candidates.subscription_id) AND (ROW(newsdb_candidates.score, newsdb_candidates.tie_time) >= ROW(
                                CASE
                                    WHEN subscriptions.weighted THEN COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)
                                    ELSE anon_3.priority
                                END,
                                CASE
                                    WHEN subscriptions.weighted THEN '-9223372036854775808'::bigint
                                    ELSE anon_3.tie_time
                                END)) AND (ROW(COALESCE((subscriptions.urgent_score <= newsdb_candidates.score), false), newsdb_candidates.priority, newsdb_candidates.tie_time, newsdb_candidates.tie_id) > ROW(anon_3.urgent, anon_3.priority, anon_3.tie_time, anon_3.tie_id)))
                        UNION ALL
                         SELECT newsdb_queue.item_id,
                            true AS anon_4
                           FROM newsdb.newsdb_queue
                          WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'waiting'::text) AND COALESCE((newsdb_queue.due_at <= ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)), true) AND (EXISTS ( SELECT items_1.id,
                                    items_1.channel_id,
                                    items_1.name,
                                    items_1."timestamp",
                                    items_1.arrived_at,
                                    items_1.score,
                                    items_1.tie_time,
                                    items_1.tie_id,
                                    items_1.retracted,
                                    items_1.topics,
                                    items_1.title,
                                    items_1.data,
                                    items_1.source,
                                    items_1.story,
                                    items_1.title_words,
                                    items_1.revised_at,
                                    items_1.revised_key
                                   FROM newsdb.items items_1
                                  WHERE ((items_1.id = newsdb_queue.item_id) AND (items_1."timestamp" <= ( SELECT v_clock.now_ms
   FROM newsdb.v_clock)) AND (ROW(COALESCE((items_1.score >= subscriptions.urgent_score), false),
CASE
 WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
    FROM newsdb.newsdb_priorities
   WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items_1.id = newsdb_priorities.item_id)))
 ELSE items_1.score
END, items_1.tie_time, items_1.tie_id) > ROW(anon_3.urgent, anon_3.priority, anon_3.tie_time, anon_3.tie_id))))))
                        UNION ALL
                         SELECT newsdb_unpublished.item_id,
                            false AS anon_5
                           FROM newsdb.newsdb_unpublished
                          WHERE ((subscriptions.id = newsdb_unpublished.subscription_id) AND (ROW(newsdb_unpublished.score, newsdb_unpublished.tie_time, newsdb_unpublished.tie_id) > ROW(anon_3.priority, anon_3.tie_time, anon_3.tie_id)))
                 LIMIT 1000) anon_2) AS anon_1
           FROM ( SELECT COALESCE((items.score >= subscriptions.urgent_score), false) AS urgent,
                        CASE
                            WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
                               FROM newsdb.newsdb_priorities
                              WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items.id = newsdb_priorities.item_id)))
                            ELSE items.score
                        END AS priority,
                    items.tie_time,
                    items.tie_id
                 LIMIT 1) anon_3) AS ahead
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)));
CREATE VIEW newsdb.newsdb_quiet_hours AS
 SELECT subscriptions.id AS subscription_id,
        CASE
            WHEN (subscriptions.quiet IS NOT NULL) THEN NULLIF(COALESCE(( SELECT
                    CASE
                        WHEN (((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) < '-62899200000'::bigint) OR ((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) > '943488000000'::bigint)) THEN (( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + 600000)
                        WHEN ((subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                        WHEN ((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + (subscriptions.quiet_for_ms - (((((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
                        ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
                    END AS anon_1
               FROM newsdb.newsdb_zone_offsets
              WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)))
              ORDER BY newsdb_zone_offsets.starts_at DESC
             LIMIT 1), (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) + 600000)), ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))
            ELSE NULL::bigint
        END AS ends_at
   FROM newsdb.subscriptions;
CREATE VIEW newsdb.newsdb_refusals AS
 SELECT newsdb_item_rules.subscription_id,
    newsdb_item_rules.item_id,
        CASE
            WHEN (NOT ((newsdb_item_rules.skips_earlier IS NULL) OR (items.id > subscriptions.created_after_item))) THEN 'backfill'::text
            WHEN (NOT
            CASE
                WHEN newsdb_item_rules.is_past THEN (EXISTS ( SELECT anon_1.value,
                    anon_1.key
                   FROM LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((newsdb_item_rules.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1
                  WHERE ((((channels.owner = 'NewsDB'::text) OR (channels.owner = 'NewsSubscriptionEngine'::text)) AND (anon_1.value = '*'::text)) OR (EXISTS ( SELECT anon_2.value,
                            anon_2.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_2
                          WHERE ((anon_2.value = anon_1.value) OR ((channels.owner = 'NewsDB'::text) AND (substr(anon_1.value, (length(anon_1.value) - 1)) = '/*'::text) AND ((substr((anon_2.value || '/'::text), 1, (length(anon_1.value) - 1)) || '*'::text) = anon_1.value))))))))
                ELSE (EXISTS ( SELECT topic_shapes.channel_id,
                    topic_shapes.prefix_length,
                    topic_shapes.uses,
                    anon_3.value,
                    anon_3.key,
                    subscription_topics.subscription_id,
                    subscription_topics.topic,
                    subscription_topics.channel_id,
                    subscription_topics.route,
                    subscription_topics.min_score,
                    subscription_topics.ranking_id,
                    subscription_topics.has_filters
                   FROM ((newsdb.topic_shapes
                     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
                            (json_array_elements_text.ordinality - 1) AS key
                           FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_3 ON ((topic_shapes.prefix_length <> 0)))
                     JOIN newsdb.subscription_topics ON (((subscription_topics.subscription_id = subscriptions.id) AND (subscription_topics.topic =
                        CASE
                            WHEN (topic_shapes.prefix_length = '-1'::integer) THEN anon_3.value
                            WHEN (topic_shapes.prefix_length = 0) THEN '*'::text
                            WHEN (substr((anon_3.value || '/'::text), topic_shapes.prefix_length, 1) = '/'::text) THEN (substr((anon_3.value || '/'::text), 1, topic_shapes.prefix_length) || '*'::text)
                            ELSE NULL::text
                        END))))
                  WHERE (topic_shapes.channel_id = items.channel_id)))
            END) THEN 'topics'::text
            WHEN (NOT ((newsdb_item_rules.min_score IS NULL) OR (items.score >= newsdb_item_rules.min_score))) THEN 'min_score'::text
            WHEN (NOT ((newsdb_item_rules.require IS NULL) OR (NOT (EXISTS ( SELECT anon_4.value
               FROM LATERAL ( SELECT json_array_elements_text.value,
                        (json_array_elements_text.ordinality - 1) AS key
                       FROM json_array_elements_text((newsdb_item_rules.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_4
              WHERE (NOT ((anon_4.value = '*'::text) OR (EXISTS ( SELECT anon_5.value,
                        anon_5.key
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_5
                      WHERE ((anon_5.value = anon_4.value) OR ((substr(anon_4.value, (length(anon_4.value) - 1)) = '/*'::text) AND ((substr((anon_5.value || '/'::text), 1, (length(anon_4.value) - 1)) || '*'::text) = anon_4.value)))))))))))) THEN 'require'::text
            WHEN (NOT
            CASE
                WHEN (newsdb_item_rules.exclude_key IS NULL) THEN true
                WHEN (EXISTS ( SELECT newsdb_terms.place
                   FROM newsdb.newsdb_terms
                  WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.exclude_key) AND (newsdb_terms.word = ''::text) AND (strpos(items.topics, newsdb_terms.form) > 0) AND ((newsdb_terms.term = '*'::text) OR (EXISTS ( SELECT anon_6.value,
                            anon_6.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6
                          WHERE ((newsdb_terms.term = anon_6.value) OR ((substr(newsdb_terms.term, (length(newsdb_terms.term) - 1)) = '/*'::text) AND ((substr((anon_6.value || '/'::text), 1, (length(newsdb_terms.term) - 1)) || '*'::text) = newsdb_terms.term))))))))) THEN false
                WHEN (newsdb_item_rules.exclude_key > 0) THEN true
                ELSE (NOT (EXISTS ( SELECT newsdb_terms.place
                   FROM newsdb.newsdb_terms
                  WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.exclude_key) AND (newsdb_terms.word = ANY (ARRAY( SELECT anon_7.value
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((replace(items.topics, '/'::text, '","'::text))::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_7))) AND (strpos(items.topics, newsdb_terms.form) > 0) AND ((newsdb_terms.term = '*'::text) OR (EXISTS ( SELECT anon_8.value,
                            anon_8.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_8
                          WHERE ((newsdb_terms.term = anon_8.value) OR ((substr(newsdb_terms.term, (length(newsdb_terms.term) - 1)) = '/*'::text) AND ((substr((anon_8.value || '/'::text), 1, (length(newsdb_terms.term) - 1)) || '*'::text) = newsdb_terms.term))))))))))
            END) THEN 'exclude'::text
            WHEN (NOT
            CASE
                WHEN (newsdb_item_rules.mute_key IS NULL) THEN true
                WHEN (EXISTS ( SELECT newsdb_terms.place
                   FROM newsdb.newsdb_terms
                  WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.mute_key) AND (newsdb_terms.word = ''::text) AND (strpos(items.title_words, newsdb_terms.form) > 0)))) THEN false
                WHEN (newsdb_item_rules.mute_key > 0) THEN true
                ELSE (NOT (EXISTS ( SELECT newsdb_terms.place
                   FROM newsdb.newsdb_terms
                  WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.mute_key) AND (newsdb_terms.word = ANY (ARRAY( SELECT anon_9.value
                           FROM LATERAL ( SELECT unnest(string_to_array(items.title_words, ' '::text)) AS value) anon_9))) AND (strpos(items.title_words, newsdb_terms.form) > 0)))))
            END) THEN 'mute'::text
            WHEN (NOT ((newsdb_item_rules.distinct_stories IS NULL) OR (NOT (EXISTS ( SELECT newsdb_told.name
               FROM newsdb.newsdb_told
              WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= newsdb_item_rules.urgent_score), false))) AND (NOT (EXISTS ( SELECT newsdb_queue.subscription_id,
                        newsdb_queue.item_id,
                        newsdb_queue.notice,
                        newsdb_queue.attempts,
                        newsdb_queue.hand_out,
                        newsdb_queue.held_at,
                        newsdb_queue.due_at,
                        newsdb_queue.notice_at,
                        newsdb_queue.stored_state,
                        newsdb_queue.state,
                        newsdb_queue.leased,
                        newsdb_queue.is_failing
                       FROM newsdb.newsdb_queue
                      WHERE ((newsdb_told.subscription_id = newsdb_queue.subscription_id) AND (newsdb_told.item_id = newsdb_queue.item_id) AND (newsdb_queue.state = 'expired'::text))))))))))) THEN 'distinct'::text
            ELSE NULL::text
        END AS option,
    newsdb_item_rules.today
   FROM (((newsdb.newsdb_item_rules
     JOIN newsdb.subscriptions ON ((subscriptions.id = newsdb_item_rules.subscription_id)))
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.id = newsdb_item_rules.item_id)));
CREATE VIEW newsdb.newsdb_refusal_sentences AS
 SELECT newsdb_item_rules.subscription_id,
    newsdb_item_rules.item_id,
    COALESCE(
        CASE
            WHEN (newsdb_item_rules.is_unrecorded AND (NOT ((NOT newsdb_item_rules.ranked) AND (items.id <= subscriptions.created_after_item)))) THEN (('Its chance passed under an earlier rule; the present one dates from '::text || ( SELECT COALESCE(
                    CASE
                        WHEN (channels.owner <> 'NewsProvider'::text) THEN
                        CASE
                            WHEN ((anon_1.ms >= '-62135596800000'::bigint) AND (anon_1.ms <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((anon_1.ms || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                        ELSE NULL::text
                    END, (anon_1.ms)::text) AS coalesce_1
               FROM ( SELECT COALESCE(subscriptions.changed_at,
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END) AS ms
                     LIMIT 1) anon_1)) || '.'::text)
            ELSE NULL::text
        END, (
        CASE
            WHEN newsdb_item_rules.is_past THEN (('Under the rule in force until '::text || COALESCE(
            CASE
                WHEN (channels.owner <> 'NewsProvider'::text) THEN
                CASE
                    WHEN ((newsdb_item_rules.ended_at >= '-62135596800000'::bigint) AND (newsdb_item_rules.ended_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_item_rules.ended_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END
                ELSE NULL::text
            END, (newsdb_item_rules.ended_at)::text)) || ': '::text)
            ELSE ''::text
        END ||
        CASE
            CASE
                WHEN ((NOT newsdb_item_rules.ranked) AND (items.id <= subscriptions.created_after_item)) THEN 'backfill'::text
                ELSE ( SELECT newsdb_refusals.option
                   FROM newsdb.newsdb_refusals
                  WHERE ((subscriptions.id = newsdb_refusals.subscription_id) AND (items.id = newsdb_refusals.item_id) AND (newsdb_refusals.today = 0)))
            END
            WHEN 'backfill'::text THEN (((('It arrived at '::text || COALESCE(
            CASE
                WHEN ((items.arrived_at >= '-62135596800000'::bigint) AND (items.arrived_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items.arrived_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                ELSE NULL::text
            END, '?'::text)) || ', before the subscription began at '::text) || COALESCE(
            CASE
                WHEN ((subscriptions.created_at >= '-62135596800000'::bigint) AND (subscriptions.created_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.created_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                ELSE NULL::text
            END, '?'::text)) || '.'::text)
            WHEN 'topics'::text THEN (((('Its topics '::text || (substr(items.topics, 1, 200) ||
            CASE
                WHEN (length(items.topics) > 200) THEN '...'::text
                ELSE ''::text
            END)) || ' match none of the subscription''s, '::text) || ( SELECT (substr(anon_3.text, 1, 200) ||
                    CASE
                        WHEN (length(anon_3.text) > 200) THEN '...'::text
                        ELSE ''::text
                    END) AS anon_2
               FROM ( SELECT COALESCE(newsdb_item_rules.topics, ( SELECT COALESCE((array_to_json(array_agg(anon_4.topic)))::text, '[]'::text) AS json_list_1
                               FROM ( SELECT subscription_topics.topic
                                       FROM newsdb.subscription_topics
                                      WHERE (subscription_topics.subscription_id = subscriptions.id)
                                      ORDER BY subscription_topics.topic) anon_4)) AS text
                     LIMIT 1) anon_3)) || '.'::text)
            WHEN 'min_score'::text THEN (((('Its score '::text || items.score) || ' is below the minimum of '::text) || newsdb_item_rules.min_score) || '.'::text)
            WHEN 'require'::text THEN (('It lacks the required topic "'::text || ( SELECT anon_5.value
               FROM LATERAL ( SELECT json_array_elements_text.value,
                        (json_array_elements_text.ordinality - 1) AS key
                       FROM json_array_elements_text((newsdb_item_rules.require)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_5
              WHERE (NOT ((anon_5.value = '*'::text) OR (EXISTS ( SELECT anon_6.value,
                        anon_6.key
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_6
                      WHERE ((anon_6.value = anon_5.value) OR ((substr(anon_5.value, (length(anon_5.value) - 1)) = '/*'::text) AND ((substr((anon_6.value || '/'::text), 1, (length(anon_5.value) - 1)) || '*'::text) = anon_5.value)))))))
             LIMIT 1)) || '".'::text)
            WHEN 'exclude'::text THEN (('It is on the excluded topic "'::text || ( SELECT min(newsdb_terms.term) AS min_1
               FROM newsdb.newsdb_terms
              WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.exclude_key) AND (strpos(items.topics, newsdb_terms.form) > 0) AND ((newsdb_terms.term = '*'::text) OR (EXISTS ( SELECT anon_7.value,
                        anon_7.key
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_7
                      WHERE ((newsdb_terms.term = anon_7.value) OR ((substr(newsdb_terms.term, (length(newsdb_terms.term) - 1)) = '/*'::text) AND ((substr((anon_7.value || '/'::text), 1, (length(newsdb_terms.term) - 1)) || '*'::text) = newsdb_terms.term))))))))) || '".'::text)
            WHEN 'mute'::text THEN (('Its title has the muted "'::text || ( SELECT min(newsdb_terms.term) AS min_2
               FROM newsdb.newsdb_terms
              WHERE ((newsdb_terms.subscription_id = subscriptions.id) AND (newsdb_terms.list_key = newsdb_item_rules.mute_key) AND (strpos(items.title_words, newsdb_terms.form) > 0)))) || '".'::text)
            WHEN 'distinct'::text THEN (('Its story has been told by the item "'::text || ( SELECT newsdb_told.name
               FROM newsdb.newsdb_told
              WHERE ((newsdb_told.subscription_id = subscriptions.id) AND (newsdb_told.story = items.story) AND (newsdb_told.item_id <> items.id) AND (newsdb_told.urgent OR (NOT COALESCE((items.score >= newsdb_item_rules.urgent_score), false))) AND (NOT (EXISTS ( SELECT newsdb_queue.subscription_id,
                        newsdb_queue.item_id,
                        newsdb_queue.notice,
                        newsdb_queue.attempts,
                        newsdb_queue.hand_out,
                        newsdb_queue.held_at,
                        newsdb_queue.due_at,
                        newsdb_queue.notice_at,
                        newsdb_queue.stored_state,
                        newsdb_queue.state,
                        newsdb_queue.leased,
                        newsdb_queue.is_failing
                       FROM newsdb.newsdb_queue
                      WHERE ((newsdb_told.subscription_id = newsdb_queue.subscription_id) AND (newsdb_told.item_id = newsdb_queue.item_id) AND (newsdb_queue.state = 'expired'::text))))))
             LIMIT 1)) || '".'::text)
            ELSE NULL::text
        END), 'Its story had been told when it arrived.'::text) AS detail
   FROM (((newsdb.newsdb_item_rules
     JOIN newsdb.subscriptions ON ((subscriptions.id = newsdb_item_rules.subscription_id)))
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.id = newsdb_item_rules.item_id)))
  WHERE (newsdb_item_rules.today = 0);
CREATE VIEW newsdb.newsdb_rivals AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    ( SELECT ( SELECT COALESCE((array_to_json(array_agg(ARRAY[numbered.place, numbered.story, numbered.source, numbered.left_by_source, numbered.room_by_pace, (numbered.minds_story)::bigint])))::text, '[]'::text) AS json_list_1
                   FROM ( SELECT row_number() OVER (ORDER BY best.urgent DESC, best.priority DESC, best.tie_time DESC, best.tie_id DESC) AS place,
                                CASE
                                    WHEN (best.story IS NULL) THEN ('-1'::integer)::bigint
                                    WHEN (anon_2.story = best.story) THEN (0)::bigint
                                    ELSE dense_rank() OVER (ORDER BY best.story)
                                END AS story,
                                CASE
                                    WHEN (best.source IS NULL) THEN ('-1'::integer)::bigint
                                    WHEN (best.source = anon_2.source) THEN (0)::bigint
                                    ELSE dense_rank() OVER (ORDER BY best.source)
                                END AS source,
                            best.left_by_source,
                            best.room_by_pace,
                                CASE
                                    WHEN (best.requeued OR (best.story IS NULL)) THEN 0
                                    ELSE 1
                                END AS minds_story
                           FROM ( SELECT COALESCE((items_1.score >= subscriptions.urgent_score), false) AS urgent,
CASE
 WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
    FROM newsdb.newsdb_priorities
   WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items_1.id = newsdb_priorities.item_id)))
 ELSE items_1.score
END AS priority,
                                    items_1.tie_time,
                                    items_1.tie_id,
CASE
 WHEN subscriptions.distinct_stories THEN items_1.story
 ELSE NULL::text
END AS story,
                                    items_1.source,
                                    COALESCE(
CASE
 WHEN (NOT COALESCE((items_1.score >= subscriptions.urgent_score), false)) THEN
 CASE
  WHEN ((subscriptions.per_source IS NOT NULL) AND (items_1.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_1
     FROM newsdb.newsdb_source_spending
    WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
       FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (newsdb_source_spending.source = items_1.source))))
  ELSE NULL::bigint
 END
 ELSE NULL::bigint
END, '9223372036854775807'::bigint) AS left_by_source,
                                    COALESCE(
CASE
 WHEN ((subscriptions.asked_at + subscriptions.window_ms) > ( SELECT v_clock.now_ms
    FROM newsdb.v_clock)) THEN ( SELECT GREATEST((newsdb_bars.free - newsdb_bars.reserved), (
   CASE
    WHEN (newsdb_bars.overdue_at > ( SELECT v_clock.now_ms
       FROM newsdb.v_clock)) THEN 0
    ELSE 1
   END)::bigint) AS greatest_1
    FROM newsdb.newsdb_bars
   WHERE ((subscriptions.id = newsdb_bars.subscription_id) AND (items_1.id = newsdb_bars.item_id)))
 ELSE NULL::bigint
END, '9223372036854775807'::bigint) AS room_by_pace,
                                    rivals.requeued
                                   FROM (( SELECT newsdb_candidates.item_id,
    false AS requeued
   FROM newsdb.newsdb_candidates
  WHERE ((subscriptions.id = newsdb_candidates.subscription_id) AND (ROW(newsdb_candidates.score, newsdb_candidates.tie_time) >= ROW(
  CASE
   WHEN subscriptions.weighted THEN COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)
   ELSE anon_2.priority
  END,
  CASE
   WHEN subscriptions.weighted THEN '-9223372036854775808'::bigint
   ELSE anon_2.tie_time
  END)) AND (ROW(COALESCE((subscriptions.urgent_score <= newsdb_candidates.score), false), newsdb_candidates.priority, newsdb_candidates.tie_time, newsdb_candidates.tie_id) > ROW(anon_2.urgent, anon_2.priority, anon_2.tie_time, anon_2.tie_id)))
UNION ALL
 SELECT newsdb_queue.item_id,
    true AS anon_3
   FROM newsdb.newsdb_queue
  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'waiting'::text) AND COALESCE((newsdb_queue.due_at <= ( SELECT v_clock.now_ms
     FROM newsdb.v_clock)), true) AND (EXISTS ( SELECT items_2.id,
      items_2.channel_id,
      items_2.name,
      items_2."timestamp",
      items_2.arrived_at,
      items_2.score,
      items_2.tie_time,
      items_2.tie_id,
      items_2.retracted,
      items_2.topics,
      items_2.title,
      items_2.data,
      items_2.source,
      items_2.story,
      items_2.title_words,
      items_2.revised_at,
      items_2.revised_key
     FROM newsdb.items items_2
    WHERE ((items_2.id = newsdb_queue.item_id) AND (items_2."timestamp" <= ( SELECT v_clock.now_ms
       FROM newsdb.v_clock)) AND (ROW(COALESCE((items_2.score >= subscriptions.urgent_score), false),
    CASE
     WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
        FROM newsdb.newsdb_priorities
       WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items_2.id = newsdb_priorities.item_id)))
     ELSE items_2.score
    END, items_2.tie_time, items_2.tie_id) > ROW(anon_2.urgent, anon_2.priority, anon_2.tie_time, anon_2.tie_id))))))
UNION ALL
 SELECT newsdb_unpublished.item_id,
    false AS anon_4
   FROM newsdb.newsdb_unpublished
  WHERE ((subscriptions.id = newsdb_unpublished.subscription_id) AND (ROW(newsdb_unpublished.score, newsdb_unpublished.tie_time, newsdb_unpublished.tie_id) > ROW(anon_2.priority, anon_2.tie_time, anon_2.tie_id)))) rivals
                                     JOIN newsdb.items items_1 ON ((items_1.id = rivals.item_id)))) best
                          WHERE (best.left_by_source > 0)
                          ORDER BY (row_number() OVER (ORDER BY best.urgent DESC, best.priority DESC, best.tie_time DESC, best.tie_id DESC))
                         LIMIT 1000) numbered) AS anon_1
           FROM ( SELECT items.story,
                    items.source,
                    COALESCE((items.score >= subscriptions.urgent_score), false) AS urgent,
                        CASE
                            WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
                               FROM newsdb.newsdb_priorities
                              WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items.id = newsdb_priorities.item_id)))
                            ELSE items.score
                        END AS priority,
                    items.tie_time,
                    items.tie_id
                 LIMIT 1) anon_2) AS rivals
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)));
CREATE VIEW newsdb.newsdb_stalls AS
 SELECT subscriptions.id AS subscription_id,
    NULLIF((( SELECT v_clock.now_ms
           FROM newsdb.v_clock) - LEAST((( SELECT v_clock.now_ms
           FROM newsdb.v_clock) + 1), COALESCE(( SELECT min(( SELECT
                        CASE
                            WHEN ((subscriptions.quiet IS NULL) OR ( SELECT COALESCE((items.score >= subscriptions.urgent_score), false) AS coalesce_1
                               FROM newsdb.items
                              WHERE (items.id = newsdb_in_flight.item_id))) THEN anon_2.free_at
                            ELSE ( SELECT COALESCE(
                                    CASE
WHEN (subscriptions.quiet IS NOT NULL) THEN NULLIF(COALESCE(( SELECT
  CASE
   WHEN (((anon_4."time" - newsdb_zone_offsets.stored_at) < '-62899200000'::bigint) OR ((anon_4."time" - newsdb_zone_offsets.stored_at) > '943488000000'::bigint)) THEN (anon_4."time" + 600000)
   WHEN ((subscriptions.quiet_for_ms - (((((anon_4."time" + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)) <= 0) THEN anon_4."time"
   WHEN ((anon_4."time" + (subscriptions.quiet_for_ms - (((((anon_4."time" + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint))) < newsdb_zone_offsets.ends_at) THEN (anon_4."time" + (subscriptions.quiet_for_ms - (((((anon_4."time" + newsdb_zone_offsets.offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)))
   ELSE (newsdb_zone_offsets.ends_at + GREATEST((subscriptions.quiet_for_ms - (((((newsdb_zone_offsets.ends_at + newsdb_zone_offsets.next_offset_ms) - subscriptions.quiet_from_ms) % (86400000)::bigint) + 86400000) % (86400000)::bigint)), (0)::bigint))
  END AS anon_3
   FROM newsdb.newsdb_zone_offsets
  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= anon_4."time"))
  ORDER BY newsdb_zone_offsets.starts_at DESC
 LIMIT 1), (anon_4."time" + 600000)), anon_4."time")
ELSE NULL::bigint
                                    END, anon_4."time") AS coalesce_2
                               FROM ( SELECT GREATEST(anon_2.free_at,
 CASE
  WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
     FROM newsdb.v_clock)) THEN subscriptions.active_at
  ELSE (0)::bigint
 END) AS "time"
                                     LIMIT 1) anon_4)
                        END AS anon_1
                   FROM ( SELECT COALESCE(newsdb_in_flight.due_at, GREATEST(LEAST(COALESCE(newsdb_in_flight.held_at, newsdb_in_flight.notice_at, ( SELECT deliveries.queued_at
                                   FROM newsdb.deliveries
                                  WHERE ((deliveries.item_id = newsdb_in_flight.item_id) AND (deliveries.subscription_id = subscriptions.id)))), ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)),
                                CASE
                                    WHEN ((newsdb_in_flight.stored_state = 'due'::text) AND (newsdb_in_flight.hand_out IS NULL)) THEN ( SELECT items."timestamp"
                                       FROM newsdb.items
                                      WHERE (items.id = newsdb_in_flight.item_id))
                                    ELSE '-9223372036854775808'::bigint
                                END)) AS free_at
                         LIMIT 1) anon_2)) AS min_1
           FROM newsdb.newsdb_in_flight
          WHERE (subscriptions.id = newsdb_in_flight.subscription_id)), '9223372036854775807'::bigint), COALESCE(
        CASE
            WHEN (subscriptions.age_limit_ms IS NOT NULL) THEN ( SELECT
                    CASE
                        WHEN (anon_6.lowest_score IS NOT NULL) THEN LEAST(COALESCE(
                        CASE
                            WHEN ((subscriptions.ready_at <= ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)) OR (COALESCE(subscriptions.dated_at, subscriptions.active_at) > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock))) THEN ( SELECT min(anon_7.since) AS min_2
                               FROM ( SELECT anon_8.value AS since
                                       FROM (newsdb.newsdb_unsent
                                         LEFT JOIN LATERAL ( SELECT ( SELECT
     CASE
      WHEN (newsdb_chances.score >= anon_6.lowest_score) THEN newsdb_chances.since
      ELSE NULL::bigint
     END AS anon_9
      FROM newsdb.newsdb_chances
     WHERE ((subscriptions.id = newsdb_chances.subscription_id) AND (newsdb_chances.item_id = newsdb_unsent.item_id))) AS value
  OFFSET 0) anon_8 ON (true))
                                      WHERE ((subscriptions.id = newsdb_unsent.subscription_id) AND ((newsdb_unsent.tie_time + 0) >= anon_6.oldest) AND ((newsdb_unsent.period >= (anon_6.oldest >> newsdb_unsent.period_bits)) AND (newsdb_unsent.period <= (( SELECT v_clock.now_ms
    FROM newsdb.v_clock) >> newsdb_unsent.period_bits))) AND (newsdb_unsent.score >= anon_6.lowest_score) AND ((newsdb_unsent.item_id + 0) <= subscriptions.read_to_item) AND (anon_8.value IS NOT NULL))
                                     LIMIT 8) anon_7)
                            ELSE NULL::bigint
                        END, '9223372036854775807'::bigint), COALESCE(( SELECT min(( SELECT min(anon_10.since) AS min_4
                                   FROM ( SELECT anon_11.value AS since
   FROM (newsdb.newsdb_unsent
     LEFT JOIN LATERAL ( SELECT ( SELECT
      CASE
       WHEN (newsdb_chances.score >= anon_6.lowest_score) THEN newsdb_chances.since
       ELSE NULL::bigint
      END AS anon_12
       FROM newsdb.newsdb_chances
      WHERE ((subscriptions.id = newsdb_chances.subscription_id) AND (newsdb_chances.item_id = newsdb_unsent.item_id))) AS value
   OFFSET 0) anon_11 ON (true))
  WHERE ((subscriptions.id = newsdb_unsent.subscription_id) AND ((newsdb_unsent.tie_time + 0) >= anon_6.oldest) AND (subscription_topics.topic = newsdb_unsent.topic) AND (subscriptions.read_to_item < newsdb_unsent.item_id) AND ((newsdb_unsent.score + (0)::numeric) >= anon_6.lowest_score) AND (anon_11.value IS NOT NULL))
 LIMIT 8) anon_10)) AS min_3
                           FROM newsdb.subscription_topics
                          WHERE (subscription_topics.subscription_id = subscriptions.id)), '9223372036854775807'::bigint), COALESCE(( SELECT min(anon_13.since) AS min_5
                           FROM ( SELECT GREATEST(anon_14.value, LEAST(COALESCE(newsdb_queue.due_at, newsdb_queue.held_at), ( SELECT v_clock.now_ms
   FROM newsdb.v_clock))) AS since
                                   FROM (newsdb.newsdb_queue
                                     LEFT JOIN LATERAL ( SELECT ( SELECT
    CASE
     WHEN (newsdb_chances.score >= anon_6.lowest_score) THEN newsdb_chances.since
     ELSE NULL::bigint
    END AS anon_15
     FROM newsdb.newsdb_chances
    WHERE ((subscriptions.id = newsdb_chances.subscription_id) AND (newsdb_chances.item_id = newsdb_queue.item_id))) AS value
 OFFSET 0) anon_14 ON (true))
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'waiting'::text) AND COALESCE((newsdb_queue.due_at <= ( SELECT v_clock.now_ms
   FROM newsdb.v_clock)), true) AND (anon_14.value IS NOT NULL))
                                 LIMIT 8) anon_13), '9223372036854775807'::bigint))
                        ELSE NULL::bigint
                    END AS anon_5
               FROM ( SELECT ( SELECT
                                    CASE
WHEN (LEAST(COALESCE(anon_17."limit", anon_17.max_pending), anon_17.max_pending) > 0) THEN COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)
WHEN ((subscriptions.urgent_score IS NOT NULL) AND ((subscriptions.max_pending IS NULL) OR (anon_17.max_pending > 0))) THEN GREATEST(COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric), subscriptions.urgent_score)
ELSE NULL::numeric
                                    END AS anon_16
                               FROM ( SELECT ( SELECT newsdb_limits.leaves
    FROM newsdb.newsdb_limits
   WHERE (subscriptions.id = newsdb_limits.subscription_id)) AS "limit",
                                        (COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate) -
 CASE
  WHEN (subscriptions.in_flight > 0) THEN ( SELECT count(*) AS count_1
     FROM newsdb.newsdb_in_flight
    WHERE ((subscriptions.id = newsdb_in_flight.subscription_id) AND newsdb_in_flight.holds_a_place))
  ELSE (0)::bigint
 END) AS max_pending
                                     LIMIT 1) anon_17) AS lowest_score,
                        (
                            CASE
                                WHEN (subscriptions.active_at <= ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)) THEN subscriptions.active_at
                                ELSE (0)::bigint
                            END - subscriptions.age_limit_ms) AS oldest
                     LIMIT 1) anon_6)
            ELSE NULL::bigint
        END, '9223372036854775807'::bigint))), '-1'::integer) AS stalled_for_ms
   FROM newsdb.subscriptions;
CREATE VIEW newsdb.newsdb_verdicts AS
 SELECT newsdb_item_rules.subscription_id,
    newsdb_item_rules.item_id,
    COALESCE(
        CASE
            WHEN ((NOT newsdb_item_rules.ranked) AND (items.id <= subscriptions.created_after_item)) THEN 'before_subscription'::text
            WHEN newsdb_item_rules.is_unrecorded THEN 'rule_changed'::text
            ELSE NULL::text
        END, ( SELECT
                CASE
                    WHEN (anon_2.verdict IS NULL) THEN NULL::text
                    WHEN
                    CASE
                        WHEN newsdb_item_rules.is_past THEN (( SELECT newsdb_refusals.option
                           FROM newsdb.newsdb_refusals
                          WHERE ((subscriptions.id = newsdb_refusals.subscription_id) AND (items.id = newsdb_refusals.item_id) AND (newsdb_refusals.today = 1))) IS NULL)
                        ELSE false
                    END THEN 'rule_changed'::text
                    ELSE anon_2.verdict
                END AS anon_1
           FROM ( SELECT
                        CASE ( SELECT newsdb_refusals.option
                               FROM newsdb.newsdb_refusals
                              WHERE ((subscriptions.id = newsdb_refusals.subscription_id) AND (items.id = newsdb_refusals.item_id) AND (newsdb_refusals.today = 0)))
                            WHEN 'backfill'::text THEN 'before_subscription'::text
                            WHEN 'topics'::text THEN 'topic_mismatch'::text
                            WHEN 'min_score'::text THEN 'below_threshold'::text
                            WHEN 'require'::text THEN 'excluded'::text
                            WHEN 'exclude'::text THEN 'excluded'::text
                            WHEN 'mute'::text THEN 'excluded'::text
                            WHEN 'distinct'::text THEN 'repeat'::text
                            ELSE NULL::text
                        END AS verdict
                 LIMIT 1) anon_2),
        CASE
            WHEN ((NOT newsdb_item_rules.is_past) AND newsdb_item_rules.ranked AND (items."timestamp" >
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                ELSE ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)
            END)) THEN 'not_due'::text
            WHEN (newsdb_item_rules.is_past OR (items."timestamp" <
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.window_start
                ELSE (( SELECT v_clock.now_ms
                   FROM newsdb.v_clock) - subscriptions.age_limit_ms)
            END)) THEN 'aged_out'::text
            WHEN subscriptions.ranked THEN 'waiting'::text
            WHEN newsdb_item_rules.distinct_stories THEN 'repeat'::text
            ELSE NULL::text
        END) AS verdict
   FROM (((newsdb.newsdb_item_rules
     JOIN newsdb.subscriptions ON ((subscriptions.id = newsdb_item_rules.subscription_id)))
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.id = newsdb_item_rules.item_id)))
  WHERE (newsdb_item_rules.today = 0);
CREATE TABLE newsdb.newsdb_versions (
    id bigint NOT NULL,
    item_id bigint NOT NULL,
    "timestamp" bigint NOT NULL,
    score numeric NOT NULL,
    topics text NOT NULL COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    story text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    data text COLLATE pg_catalog."C"
);
CREATE VIEW newsdb.newsdb_views AS
 SELECT '960cfb8f90fa'::text AS edition;
CREATE VIEW newsdb.newsdb_waiting AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    ( SELECT
                CASE
                    WHEN anon_2.is_quiet THEN 'quiet'::text
                    WHEN (anon_2."limit" <= 0) THEN 'limit'::text
                    WHEN (anon_2.max_pending <= 0) THEN 'max_pending'::text
                    WHEN (anon_2.left_by_source <= 0) THEN 'per_source'::text
                    WHEN (anon_2.room_by_pace <= 0) THEN 'pace'::text
                    WHEN (( SELECT newsdb_queue.due_at
                       FROM newsdb.newsdb_queue
                      WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0))) > ( SELECT v_clock.now_ms
                       FROM newsdb.v_clock)) THEN 'outranked'::text
                    WHEN (items."timestamp" >
                    CASE
                        WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                        ELSE ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)
                    END) THEN NULL::text
                    WHEN ((subscriptions.distinct_stories IS NULL) AND (subscriptions.per_source IS NULL) AND (subscriptions.pace IS NULL)) THEN ( SELECT
                            CASE
                                WHEN (anon_4.ahead >= LEAST(COALESCE(anon_2."limit", anon_2.max_pending), anon_2.max_pending)) THEN 'outranked'::text
                                WHEN (anon_4.ahead < 1000) THEN 'not_received'::text
                                ELSE NULL::text
                            END AS anon_3
                       FROM ( SELECT ( SELECT newsdb_places.ahead
                                       FROM newsdb.newsdb_places
                                      WHERE ((subscriptions.id = newsdb_places.subscription_id) AND (items.id = newsdb_places.item_id))) AS ahead
                             LIMIT 1) anon_4)
                    ELSE ( SELECT ( WITH RECURSIVE choice(taken, marks, latest) AS (
                                     SELECT '-1'::integer AS taken,
                                        ''::text AS marks,
                                        anon_8.value AS latest
                                       FROM jsonb_array_elements('[[0, -1, -1, 0, 0, 0]]'::jsonb) anon_8(value)
                                    UNION ALL
                                     SELECT (choice_1.taken + 1) AS anon_9,
                                        ((((((choice_1.marks || '(story '::text) || (choice_1.latest ->> 1)) || ')'::text) || '(source '::text) || (choice_1.latest ->> 2)) || ')'::text) AS anon_10,
                                        ( SELECT ( SELECT anon_13.value
      FROM jsonb_array_elements((anon_7.rivals)::jsonb) anon_13(value)
     WHERE ((((anon_13.value ->> 0))::bigint > ((choice_1.latest ->> 0))::bigint) AND ((choice_1.taken + 1) < LEAST(LEAST(COALESCE(anon_2."limit", anon_2.max_pending), anon_2.max_pending), ((anon_13.value ->> 4))::bigint)) AND ((((anon_13.value ->> 5))::bigint = 0) OR (strpos(anon_14.marks, (('(story '::text || (anon_13.value ->> 1)) || ')'::text)) <= 0)) AND (((length(anon_14.marks) - length(replace(anon_14.marks, (('(source '::text || (anon_13.value ->> 2)) || ')'::text), ''::text))) / length((('(source '::text || (anon_13.value ->> 2)) || ')'::text))) < ((anon_13.value ->> 3))::bigint))
    LIMIT 1) AS anon_12
    FROM ( SELECT ((((((choice_1.marks || '(story '::text) || (choice_1.latest ->> 1)) || ')'::text) || '(source '::text) || (choice_1.latest ->> 2)) || ')'::text) AS marks
    LIMIT 1) anon_14) AS anon_11
                                       FROM choice choice_1
                                      WHERE (choice_1.latest IS NOT NULL)
                                    )
                             SELECT
                                    CASE
WHEN (((length(choice.marks) - length(replace(choice.marks, '(source 0)'::text, ''::text))) / length('(source 0)'::text)) >= anon_2.left_by_source) THEN 'per_source'::text
WHEN (choice.taken >= LEAST(COALESCE(anon_2."limit", anon_2.max_pending), anon_2.max_pending)) THEN 'outranked'::text
WHEN (choice.taken >= anon_2.room_by_pace) THEN 'pace'::text
WHEN (anon_7.minds_story AND (strpos(choice.marks, '(story 0)'::text) > 0)) THEN 'outranked'::text
WHEN (strpos(anon_7.rivals, '[1000,'::text) <= 0) THEN 'not_received'::text
ELSE NULL::text
                                    END AS anon_6
                               FROM choice
                              WHERE (choice.latest IS NULL)) AS anon_5
                       FROM ( SELECT ( SELECT newsdb_rivals.rivals
                                       FROM newsdb.newsdb_rivals
                                      WHERE ((subscriptions.id = newsdb_rivals.subscription_id) AND (items.id = newsdb_rivals.item_id))) AS rivals,
                                (NOT (EXISTS ( SELECT newsdb_queue.due_at
                                       FROM newsdb.newsdb_queue
                                      WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0))))) AS minds_story
                             LIMIT 1) anon_7)
                END AS anon_1
           FROM ( SELECT ((NOT COALESCE((items.score >= subscriptions.urgent_score), false)) AND (
                        CASE
                            WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT newsdb_quiet_hours.ends_at
                               FROM newsdb.newsdb_quiet_hours
                              WHERE (subscriptions.id = newsdb_quiet_hours.subscription_id))
                            ELSE NULL::bigint
                        END IS NOT NULL)) AS is_quiet,
                        CASE
                            WHEN (NOT COALESCE((items.score >= subscriptions.urgent_score), false)) THEN ( SELECT newsdb_limits.leaves
                               FROM newsdb.newsdb_limits
                              WHERE (subscriptions.id = newsdb_limits.subscription_id))
                            ELSE NULL::bigint
                        END AS "limit",
                        CASE
                            WHEN (COALESCE((items.score >= subscriptions.urgent_score), false) AND (subscriptions.max_pending IS NULL)) THEN '9223372036854775807'::bigint
                            ELSE (COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate) -
                            CASE
                                WHEN (subscriptions.in_flight > 0) THEN ( SELECT count(*) AS count_1
                                   FROM newsdb.newsdb_in_flight
                                  WHERE ((subscriptions.id = newsdb_in_flight.subscription_id) AND newsdb_in_flight.holds_a_place))
                                ELSE (0)::bigint
                            END)
                        END AS max_pending,
                    COALESCE(
                        CASE
                            WHEN (NOT COALESCE((items.score >= subscriptions.urgent_score), false)) THEN
                            CASE
                                WHEN ((subscriptions.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_2
                                   FROM newsdb.newsdb_source_spending
                                  WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
   FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (newsdb_source_spending.source = items.source))))
                                ELSE NULL::bigint
                            END
                            ELSE NULL::bigint
                        END, '9223372036854775807'::bigint) AS left_by_source,
                    COALESCE(
                        CASE
                            WHEN ((subscriptions.asked_at + subscriptions.window_ms) > ( SELECT v_clock.now_ms
                               FROM newsdb.v_clock)) THEN ( SELECT GREATEST((newsdb_bars.free - newsdb_bars.reserved), (
                                    CASE
WHEN (newsdb_bars.overdue_at > ( SELECT v_clock.now_ms
   FROM newsdb.v_clock)) THEN 0
ELSE 1
                                    END)::bigint) AS greatest_1
                               FROM newsdb.newsdb_bars
                              WHERE ((subscriptions.id = newsdb_bars.subscription_id) AND (items.id = newsdb_bars.item_id)))
                            ELSE NULL::bigint
                        END, '9223372036854775807'::bigint) AS room_by_pace
                 LIMIT 1) anon_2) AS cause
   FROM ((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)));
CREATE VIEW newsdb.newsdb_waiting_sentences AS
 SELECT subscriptions.id AS subscription_id,
    items.id AS item_id,
    anon_1.value AS cause,
    (((((('It is a candidate with '::text ||
        CASE
            WHEN subscriptions.weighted THEN (((((('priority '::text ||
            CASE
                WHEN subscriptions.weighted THEN ( SELECT newsdb_priorities.priority
                   FROM newsdb.newsdb_priorities
                  WHERE ((subscriptions.id = newsdb_priorities.subscription_id) AND (items.id = newsdb_priorities.item_id)))
                ELSE items.score
            END) || ': score '::text) || items.score) || COALESCE(
            CASE
                WHEN (subscriptions.topic_weights IS NOT NULL) THEN ( SELECT string_agg(((((
                        CASE
                            WHEN ((anon_2.value)::numeric < (0)::numeric) THEN ', '::text
                            ELSE ', +'::text
                        END || ''::text) || (anon_2.value)::numeric) || ' for the topic '::text) || TRIM(BOTH FROM anon_2.key)), ''::text) AS joined_1
                   FROM json_each_text((subscriptions.topic_weights)::json) anon_2(key, value)
                  WHERE ((anon_2.key = '*'::text) OR (EXISTS ( SELECT anon_3.value,
                            anon_3.key
                           FROM LATERAL ( SELECT json_array_elements_text.value,
                                    (json_array_elements_text.ordinality - 1) AS key
                                   FROM json_array_elements_text((items.topics)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_3
                          WHERE ((anon_3.value = anon_2.key) OR ((substr(anon_2.key, (length(anon_2.key) - 1)) = '/*'::text) AND ((substr((anon_3.value || '/'::text), 1, (length(anon_2.key) - 1)) || '*'::text) = anon_2.key)))))))
                ELSE NULL::text
            END, ''::text)) || COALESCE(
            CASE
                WHEN (subscriptions.source_weights IS NOT NULL) THEN ( SELECT string_agg(((((
                        CASE
                            WHEN ((anon_4.value)::numeric < (0)::numeric) THEN ', '::text
                            ELSE ', +'::text
                        END || ''::text) || (anon_4.value)::numeric) || ' for the source '::text) || TRIM(BOTH FROM anon_4.key)), ''::text) AS joined_2
                   FROM json_each_text((subscriptions.source_weights)::json) anon_4(key, value)
                  WHERE (items.source = anon_4.key))
                ELSE NULL::text
            END, ''::text)) || COALESCE(
            CASE
                WHEN (subscriptions.word_weight_forms IS NOT NULL) THEN ( SELECT string_agg(((((
                        CASE
                            WHEN ((anon_5.value)::numeric < (0)::numeric) THEN ', '::text
                            ELSE ', +'::text
                        END || ''::text) || (anon_5.value)::numeric) || ' for the word '::text) || TRIM(BOTH FROM anon_5.key)), ''::text) AS joined_3
                   FROM json_each_text((subscriptions.word_weight_forms)::json) anon_5(key, value)
                  WHERE (strpos(items.title_words, anon_5.key) > 0))
                ELSE NULL::text
            END, ''::text))
            ELSE ('score '::text || items.score)
        END) || ', '::text) || COALESCE(('in place '::text || ((NULLIF(( SELECT newsdb_places.ahead
           FROM newsdb.newsdb_places
          WHERE ((subscriptions.id = newsdb_places.subscription_id) AND (items.id = newsdb_places.item_id))), 1000) + 1))::text), 'behind 1,000 or more'::text)) ||
        CASE anon_1.value
            WHEN 'quiet'::text THEN COALESCE(('; it counts as quiet hours, since no offsets are known for '::text ||
            CASE
                WHEN ((subscriptions.quiet_zone IS NOT NULL) AND (NOT COALESCE(( SELECT (((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) >= '-62899200000'::bigint) AND ((( SELECT v_clock.now_ms
                           FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) <= '943488000000'::bigint)) AS anon_6
                   FROM newsdb.newsdb_zone_offsets
                  WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
                           FROM newsdb.v_clock)))
                  ORDER BY newsdb_zone_offsets.starts_at DESC
                 LIMIT 1), false))) THEN subscriptions.quiet_zone
                ELSE NULL::text
            END), ('; it is quiet hours until '::text || COALESCE(( SELECT
                    CASE
                        WHEN ((anon_7.ms >= '-62135596800000'::bigint) AND (anon_7.ms <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((anon_7.ms || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END AS utc_text_1
               FROM ( SELECT
                            CASE
                                WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT newsdb_quiet_hours.ends_at
                                   FROM newsdb.newsdb_quiet_hours
                                  WHERE (subscriptions.id = newsdb_quiet_hours.subscription_id))
                                ELSE NULL::bigint
                            END AS ms
                     LIMIT 1) anon_7), '?'::text)))
            WHEN 'limit'::text THEN ((('; the limit of '::text || ( SELECT
                    CASE
                        WHEN (subscriptions.limit_rates IS NULL) THEN (((subscriptions.rate)::text || '/'::text) ||
                        CASE
                            WHEN (subscriptions.window_ms IS NOT NULL) THEN ( SELECT (COALESCE((NULLIF((subscriptions.window_ms / (anon_10.value)::bigint), 1))::text, ''::text) || anon_10.key) AS anon_9
                               FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_10(key, value)
                              WHERE ((subscriptions.window_ms % (anon_10.value)::bigint) = 0)
                             LIMIT 1)
                            ELSE NULL::text
                        END)
                        ELSE ( SELECT substr(string_agg((((' and '::text || ((anon_11.value)::bigint)::text) || '/'::text) ||
                                CASE
                                    WHEN ((anon_11.key)::bigint IS NOT NULL) THEN ( SELECT (COALESCE((NULLIF(((anon_11.key)::bigint / (anon_13.value)::bigint), 1))::text, ''::text) || anon_13.key) AS anon_12
                                       FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_13(key, value)
                                      WHERE (((anon_11.key)::bigint % (anon_13.value)::bigint) = 0)
                                     LIMIT 1)
                                    ELSE NULL::text
                                END), ''::text), 6) AS substr_1
                           FROM json_each_text((subscriptions.limit_rates)::json) anon_11(key, value)
                          WHERE (((anon_11.value)::bigint - COALESCE(( SELECT (( SELECT spending_1.total
   FROM newsdb.spending spending_1
  WHERE (spending_1.subscription_id = subscriptions.id)
  ORDER BY spending_1.spent_at DESC, spending_1.total DESC
 LIMIT 1) - (spending.total - spending.n)) AS anon_14
                                   FROM newsdb.spending
                                  WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((anon_15.since + subscriptions.window_ms) - (anon_11.key)::bigint)))
                                  ORDER BY spending.spent_at, spending.total
                                 LIMIT 1), (0)::bigint)) <= 0))
                    END AS anon_8
               FROM ( SELECT (GREATEST(COALESCE(
                            CASE
                                WHEN (channels.owner = 'NewsProvider'::text) THEN channels.last_publish
                                ELSE ( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock)
                            END, '-9223372036854775808'::bigint), (('-9223372036854775808'::bigint + subscriptions.window_ms) - 1)) - (subscriptions.window_ms - 1)) AS since
                     LIMIT 1) anon_15)) || ' is used up until '::text) || ( SELECT COALESCE(
                    CASE
                        WHEN (channels.owner <> 'NewsProvider'::text) THEN
                        CASE
                            WHEN ((anon_16.ms >= '-62135596800000'::bigint) AND (anon_16.ms <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((anon_16.ms || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                            ELSE NULL::text
                        END
                        ELSE NULL::text
                    END, (anon_16.ms)::text) AS coalesce_1
               FROM ( SELECT ( SELECT newsdb_limit_times.grows_at
                               FROM newsdb.newsdb_limit_times
                              WHERE (subscriptions.id = newsdb_limit_times.subscription_id)) AS ms
                     LIMIT 1) anon_16))
            WHEN 'max_pending'::text THEN (('; max_pending is '::text || COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate)) || ', and as many await acknowledgement'::text)
            WHEN 'per_source'::text THEN COALESCE(
            CASE
                WHEN (COALESCE(
                CASE
                    WHEN (NOT COALESCE((items.score >= subscriptions.urgent_score), false)) THEN
                    CASE
                        WHEN ((subscriptions.per_source IS NOT NULL) AND (items.source IS NOT NULL)) THEN (subscriptions.per_source - ( SELECT count(*) AS count_1
                           FROM newsdb.newsdb_source_spending
                          WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
                                   FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (newsdb_source_spending.source = items.source))))
                        ELSE NULL::bigint
                    END
                    ELSE NULL::bigint
                END, '9223372036854775807'::bigint) > 0) THEN (((('; better items of its source "'::text || items.source) || '" take the '::text) || subscriptions.per_source) || ' that it may have'::text)
                ELSE NULL::text
            END, ((((('; its source "'::text || items.source) || '" has had its '::text) || subscriptions.per_source) || ' until '::text) || COALESCE(( SELECT
                    CASE
                        WHEN ((anon_17.ms >= '-62135596800000'::bigint) AND (anon_17.ms <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((anon_17.ms || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                        ELSE NULL::text
                    END AS utc_text_2
               FROM ( SELECT (( SELECT min(newsdb_source_spending.spent_at) AS min_1
                               FROM newsdb.newsdb_source_spending
                              WHERE ((newsdb_source_spending.subscription_id = subscriptions.id) AND (newsdb_source_spending.spent_at >= ((( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (newsdb_source_spending.source = items.source))) + subscriptions.window_ms) AS ms
                     LIMIT 1) anon_17), '?'::text)))
            WHEN 'pace'::text THEN ( SELECT ((('; it is under the bar of '::text || ( SELECT anon_19.value
                       FROM LATERAL ( SELECT json_array_elements_text.value,
                                (json_array_elements_text.ordinality - 1) AS key
                               FROM json_array_elements_text((
                                    CASE
WHEN (items."timestamp" >= (( SELECT v_clock.now_ms
   FROM newsdb.v_clock) - GREATEST((1)::bigint, (subscriptions.window_ms / subscriptions.rate)))) THEN subscriptions.fresh_bars
ELSE subscriptions.old_bars
                                    END)::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_19
                      WHERE (anon_19.key = (LEAST(newsdb_bars.reserved, newsdb_bars.free) - 1)))) || ', which is next eased at '::text) || COALESCE(( SELECT
                            CASE
                                WHEN ((anon_20.ms >= '-62135596800000'::bigint) AND (anon_20.ms <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((anon_20.ms || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                                ELSE NULL::text
                            END AS utc_text_3
                       FROM ( SELECT NULLIF(LEAST(COALESCE(NULLIF(GREATEST(newsdb_bars.overdue_at, ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)), ( SELECT v_clock.now_ms
                                       FROM newsdb.v_clock)), '9223372036854775807'::bigint), COALESCE(( SELECT (LEAST(spending.spent_at, ('9223372036854775807'::bigint - subscriptions.window_ms)) + subscriptions.window_ms) AS anon_21
                                       FROM newsdb.spending
                                      WHERE ((spending.subscription_id = subscriptions.id) AND (spending.spent_at >= ((( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - COALESCE(subscriptions.window_ms, (0)::bigint)) + 1)) AND (spending.total > (( SELECT spending_2.total
    FROM newsdb.spending spending_2
   WHERE (spending_2.subscription_id = subscriptions.id)
   ORDER BY spending_2.spent_at DESC, spending_2.total DESC
  LIMIT 1) - subscriptions.rate)))
                                      ORDER BY spending.spent_at, spending.total
                                     LIMIT 1), '9223372036854775807'::bigint), (subscriptions.asked_at + subscriptions.window_ms)), '9223372036854775807'::bigint) AS ms
                             LIMIT 1) anon_20), '?'::text)) AS anon_18
               FROM newsdb.newsdb_bars
              WHERE ((subscriptions.id = newsdb_bars.subscription_id) AND (items.id = newsdb_bars.item_id)))
            WHEN 'outranked'::text THEN '; better items come before it, and take the room that there is'::text
            ELSE ', and competes when deliveries are next asked for'::text
        END) || '.'::text) || COALESCE(( SELECT ((' Better items are being retried, so it competes again from '::text || COALESCE(
                CASE
                    WHEN ((newsdb_queue.due_at >= '-62135596800000'::bigint) AND (newsdb_queue.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_queue.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END, '?'::text)) || '.'::text) AS anon_22
           FROM newsdb.newsdb_queue
          WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0) AND (newsdb_queue.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)))), ''::text)) AS detail
   FROM (((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
     LEFT JOIN LATERAL ( SELECT json_array_elements_text.value,
            (json_array_elements_text.ordinality - 1) AS key
           FROM json_array_elements_text('["quiet","limit","max_pending","per_source","pace","outranked","not_received",""]'::json) WITH ORDINALITY json_array_elements_text(value, ordinality)) anon_1 ON (true));
CREATE TABLE newsdb.staged (
    channel_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    tie_time bigint NOT NULL,
    tie_id bigint NOT NULL,
    item_id bigint NOT NULL
);
CREATE TABLE newsdb.used_ids (
    channel_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    arrived_at bigint NOT NULL,
    offered_at bigint NOT NULL,
    item_id bigint
);
CREATE VIEW newsdb.v_deliveries AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
        CASE
            WHEN (deliveries.version_id IS NULL) THEN items.title
            ELSE newsdb_versions.title
        END AS title,
        CASE
            WHEN (deliveries.version_id IS NULL) THEN items.score
            ELSE newsdb_versions.score
        END AS score,
    COALESCE(deliveries.outcome,
        CASE
            WHEN (pending.state IS NULL) THEN NULL::text
            WHEN ((pending.state = 'leased'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'pending'::text
            WHEN (pending.item_time < (( SELECT v_clock.now_ms
               FROM newsdb.v_clock) - subscriptions.age_limit_ms)) THEN 'expired'::text
            WHEN ((pending.state = 'failed'::text) OR ((pending.state = 'leased'::text) AND (pending.attempts >= subscriptions.max_attempts))) THEN 'failed'::text
            WHEN ((pending.state = 'requeued'::text) OR (pending.state = 'deferred'::text)) THEN 'waiting'::text
            WHEN ((pending.state = 'embargoed'::text) AND (pending.due_at > ( SELECT v_clock.now_ms
               FROM newsdb.v_clock))) THEN 'not_due'::text
            ELSE 'pending'::text
        END, 'delivered'::text) AS state,
        CASE
            WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    deliveries.queued_at AS time_ms,
    deliveries.last_error
   FROM (((((newsdb.deliveries
     JOIN newsdb.subscriptions ON ((subscriptions.id = deliveries.subscription_id)))
     JOIN newsdb.items ON ((items.id = deliveries.item_id)))
     LEFT JOIN newsdb.newsdb_versions ON ((newsdb_versions.id = deliveries.version_id)))
     LEFT JOIN newsdb.pending ON (((pending.subscription_id = deliveries.subscription_id) AND (pending.item_id = deliveries.item_id) AND (pending.notice = 0))))
     JOIN newsdb.channels ON ((channels.id = items.channel_id)));
CREATE VIEW newsdb.v_items AS
 SELECT channels.name AS channel,
    items.name AS item,
    items.title,
    items.score,
    items.topics,
        CASE
            WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    items."timestamp" AS time_ms,
        CASE
            WHEN ((items.arrived_at >= '-62135596800000'::bigint) AND (items.arrived_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items.arrived_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS arrived,
    items.retracted,
    items.data,
    items.source,
    items.story
   FROM (newsdb.items
     JOIN newsdb.channels ON ((channels.id = items.channel_id)));
CREATE VIEW newsdb.v_pending AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
    items.score,
    newsdb_queue.state,
    newsdb_queue.attempts,
    newsdb_queue.leased,
        CASE
            WHEN ((
            CASE
                WHEN (newsdb_queue.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN newsdb_queue.due_at
                ELSE NULL::bigint
            END >= '-62135596800000'::bigint) AND (
            CASE
                WHEN (newsdb_queue.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN newsdb_queue.due_at
                ELSE NULL::bigint
            END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
            CASE
                WHEN (newsdb_queue.due_at > ( SELECT v_clock.now_ms
                   FROM newsdb.v_clock)) THEN newsdb_queue.due_at
                ELSE NULL::bigint
            END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS held_until,
        CASE
            WHEN ((COALESCE(newsdb_queue.notice_at, ( SELECT deliveries.queued_at
               FROM newsdb.deliveries
              WHERE ((deliveries.item_id = newsdb_queue.item_id) AND (deliveries.subscription_id = subscriptions.id)))) >= '-62135596800000'::bigint) AND (COALESCE(newsdb_queue.notice_at, ( SELECT deliveries.queued_at
               FROM newsdb.deliveries
              WHERE ((deliveries.item_id = newsdb_queue.item_id) AND (deliveries.subscription_id = subscriptions.id)))) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((COALESCE(newsdb_queue.notice_at, ( SELECT deliveries.queued_at
               FROM newsdb.deliveries
              WHERE ((deliveries.item_id = newsdb_queue.item_id) AND (deliveries.subscription_id = subscriptions.id)))) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS "time",
    COALESCE(newsdb_queue.notice_at, ( SELECT deliveries.queued_at
           FROM newsdb.deliveries
          WHERE ((deliveries.item_id = newsdb_queue.item_id) AND (deliveries.subscription_id = subscriptions.id)))) AS time_ms,
    items.id AS arrival,
        CASE
            WHEN (newsdb_queue.notice = 0) THEN 'item'::text
            WHEN items.retracted THEN 'retraction'::text
            ELSE 'correction'::text
        END AS kind
   FROM (((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.newsdb_queue ON ((subscriptions.id = newsdb_queue.subscription_id)))
     JOIN newsdb.items ON ((items.id = newsdb_queue.item_id)))
  WHERE (newsdb_queue.state <> ALL (ARRAY['expired'::text, 'waiting'::text]));
CREATE VIEW newsdb.v_status AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
        CASE
            WHEN subscriptions.ranked THEN 'ranked'::text
            ELSE 'instant'::text
        END AS kind,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT COALESCE((array_to_json(array_agg(anon_1.topic)))::text, '[]'::text) AS json_list_1
                                   FROM ( SELECT subscription_topics.topic
   FROM newsdb.subscription_topics
  WHERE (subscription_topics.subscription_id = subscriptions.id)
  ORDER BY subscription_topics.topic) anon_1) AS json_list_1
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS topics,
    subscriptions.min_score,
    (COALESCE(subscriptions.limits, (((subscriptions.rate)::text || '/'::text) ||
        CASE
            WHEN (subscriptions.window_ms IS NOT NULL) THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT (COALESCE((NULLIF((subscriptions.window_ms / (anon_3.value)::bigint), 1))::text, ''::text) || anon_3.key) AS anon_2
                                       FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_3(key, value)
                                      WHERE ((subscriptions.window_ms % (anon_3.value)::bigint) = 0)
                                     LIMIT 1) AS anon_2
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            ELSE NULL::text
        END)) COLLATE "default") AS rate_limit,
        CASE
            WHEN (subscriptions.max_age_ms IS NOT NULL) THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT (((subscriptions.max_age_ms / (anon_5.value)::bigint))::text || anon_5.key) AS anon_4
                                       FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_5(key, value)
                                      WHERE ((subscriptions.max_age_ms % (anon_5.value)::bigint) = 0)
                                     LIMIT 1) AS anon_4
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            ELSE NULL::text
        END AS max_age,
    subscriptions.max_pending,
    subscriptions.urgent_score,
    subscriptions.max_attempts,
    subscriptions.require,
    subscriptions.exclude,
    subscriptions.mute,
    COALESCE(subscriptions.distinct_stories, false) AS distinct_stories,
    subscriptions.per_source,
    subscriptions.quiet,
    COALESCE(subscriptions.notices, false) AS notices,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN channels.max_age_ms
            ELSE subscriptions.age_limit_ms
        END AS max_age_ms,
        CASE
            WHEN subscriptions.ranked THEN
            CASE
                WHEN (quiet_ends.value IS NOT NULL) THEN (0)::bigint
                ELSE GREATEST((0)::bigint, LEAST(COALESCE(by_limit.value, by_max_pending.value), by_max_pending.value))
            END
            ELSE NULL::bigint
        END AS allowance,
        CASE
            WHEN ((
            CASE
                WHEN ((by_limit.value <= 0) AND (limit_grows.value > quiet_ends.value)) THEN limit_grows.value
                ELSE COALESCE(quiet_ends.value, limit_grows.value)
            END >= '-62135596800000'::bigint) AND (
            CASE
                WHEN ((by_limit.value <= 0) AND (limit_grows.value > quiet_ends.value)) THEN limit_grows.value
                ELSE COALESCE(quiet_ends.value, limit_grows.value)
            END <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((
            CASE
                WHEN ((by_limit.value <= 0) AND (limit_grows.value > quiet_ends.value)) THEN limit_grows.value
                ELSE COALESCE(quiet_ends.value, limit_grows.value)
            END || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS next_allowance,
        CASE
            WHEN ((by_limit.value <= 0) AND (limit_grows.value > quiet_ends.value)) THEN limit_grows.value
            ELSE COALESCE(quiet_ends.value, limit_grows.value)
        END AS next_allowance_ms,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_1
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'pending'::text))) AS count_1
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS pending,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_2
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND newsdb_queue.leased)) AS count_2
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS leased,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_3
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'not_due'::text))) AS count_3
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS not_due,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_4
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'failed'::text))) AS count_4
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS failed,
    (subscriptions.expired + ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_5
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'expired'::text))) AS count_5
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1)) AS expired,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN COALESCE(( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT spending_1.total
                                       FROM newsdb.spending spending_1
                                      WHERE (spending_1.subscription_id = subscriptions.id)
                                      ORDER BY spending_1.spent_at DESC, spending_1.total DESC
                                     LIMIT 1) AS total
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1), (0)::bigint)
            ELSE subscriptions.acknowledged
        END AS delivered,
    (( SELECT v_clock.now_ms
           FROM newsdb.v_clock) - ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT min(COALESCE(newsdb_queue.notice_at, ( SELECT deliveries.queued_at
   FROM newsdb.deliveries
  WHERE ((deliveries.item_id = newsdb_queue.item_id) AND (deliveries.subscription_id = subscriptions.id))))) AS min_1
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'pending'::text))) AS min_1
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1)) AS oldest_pending_age_ms,
        CASE
            WHEN (quiet_ends.value IS NOT NULL) THEN 'quiet'::text
            WHEN (by_limit.value <= 0) THEN 'limit'::text
            WHEN (by_max_pending.value <= 0) THEN 'max_pending'::text
            ELSE NULL::text
        END AS held_by,
    (LEAST(unsent.value, (1000)::bigint) + ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_6
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = 'waiting'::text))) AS count_6
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1)) AS waiting,
        CASE
            WHEN ((COALESCE(subscriptions.handed_at,
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT cheap.value
                   FROM ( SELECT ( SELECT ( SELECT spending_2.spent_at
   FROM newsdb.spending spending_2
  WHERE (spending_2.subscription_id = subscriptions.id)
  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
 LIMIT 1) AS spent_at
                                  WHERE (one.n = 1)) AS value,
                            generate_series(1, 1000000000) AS generate_series
                           FROM ( SELECT 1 AS n
                                 OFFSET 0) one) cheap
                 LIMIT 1)
                ELSE NULL::bigint
            END) >= '-62135596800000'::bigint) AND (COALESCE(subscriptions.handed_at,
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT cheap.value
                   FROM ( SELECT ( SELECT ( SELECT spending_2.spent_at
   FROM newsdb.spending spending_2
  WHERE (spending_2.subscription_id = subscriptions.id)
  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
 LIMIT 1) AS spent_at
                                  WHERE (one.n = 1)) AS value,
                            generate_series(1, 1000000000) AS generate_series
                           FROM ( SELECT 1 AS n
                                 OFFSET 0) one) cheap
                 LIMIT 1)
                ELSE NULL::bigint
            END) <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((COALESCE(subscriptions.handed_at,
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT cheap.value
                   FROM ( SELECT ( SELECT ( SELECT spending_2.spent_at
   FROM newsdb.spending spending_2
  WHERE (spending_2.subscription_id = subscriptions.id)
  ORDER BY spending_2.spent_at DESC, spending_2.total DESC
 LIMIT 1) AS spent_at
                                  WHERE (one.n = 1)) AS value,
                            generate_series(1, 1000000000) AS generate_series
                           FROM ( SELECT 1 AS n
                                 OFFSET 0) one) cheap
                 LIMIT 1)
                ELSE NULL::bigint
            END) || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS last_delivery,
    COALESCE(subscriptions.handed_at,
        CASE
            WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT spending_2.spent_at
                                       FROM newsdb.spending spending_2
                                      WHERE (spending_2.subscription_id = subscriptions.id)
                                      ORDER BY spending_2.spent_at DESC, spending_2.total DESC
                                     LIMIT 1) AS spent_at
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            ELSE NULL::bigint
        END) AS last_delivery_ms,
    ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT newsdb_stalls.stalled_for_ms
                                   FROM newsdb.newsdb_stalls
                                  WHERE (subscriptions.id = newsdb_stalls.subscription_id)) AS stalled_for_ms
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1) AS stalled_for_ms,
        CASE
            WHEN ((subscriptions.quiet_zone IS NOT NULL) AND (NOT COALESCE(( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT (((( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) >= '-62899200000'::bigint) AND ((( SELECT v_clock.now_ms
    FROM newsdb.v_clock) - newsdb_zone_offsets.stored_at) <= '943488000000'::bigint)) AS anon_6
                                       FROM newsdb.newsdb_zone_offsets
                                      WHERE ((newsdb_zone_offsets.zone = subscriptions.quiet_zone) AND (newsdb_zone_offsets.starts_at <= ( SELECT v_clock.now_ms
    FROM newsdb.v_clock)))
                                      ORDER BY newsdb_zone_offsets.starts_at DESC
                                     LIMIT 1) AS anon_6
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1), false))) THEN subscriptions.quiet_zone
            ELSE NULL::text
        END AS unknown_zone,
    (unsent.value > LEAST(unsent.value, (1000)::bigint)) AS waiting_capped,
    (subscriptions.expired_since_ack + ( SELECT cheap.value
           FROM ( SELECT ( SELECT ( SELECT count(*) AS count_7
                                   FROM newsdb.newsdb_queue
                                  WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (newsdb_queue.state = ANY (ARRAY['expired'::text, 'failed'::text])) AND (newsdb_queue.notice = 0) AND (subscriptions.hand_outs_at_ack < newsdb_queue.hand_out))) AS count_7
                          WHERE (one.n = 1)) AS value,
                    generate_series(1, 1000000000) AS generate_series
                   FROM ( SELECT 1 AS n
                         OFFSET 0) one) cheap
         LIMIT 1)) AS lost_since_ack,
    COALESCE(subscriptions.pace, false) AS pace,
    subscriptions.topic_weights,
    subscriptions.source_weights,
    subscriptions.word_weights,
    (subscriptions.skips_earlier IS NULL) AS backfill
   FROM ((((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     LEFT JOIN LATERAL ( SELECT ( SELECT cheap.value
                   FROM ( SELECT ( SELECT ( SELECT newsdb_limits.leaves
   FROM newsdb.newsdb_limits
  WHERE (subscriptions.id = newsdb_limits.subscription_id)) AS leaves
                                  WHERE (one.n = 1)) AS value,
                            generate_series(1, 1000000000) AS generate_series
                           FROM ( SELECT 1 AS n
                                 OFFSET 0) one) cheap
                 LIMIT 1) AS value
         OFFSET 0) by_limit ON (true))
     LEFT JOIN LATERAL ( SELECT (COALESCE(subscriptions.max_pending, subscriptions.least_rate, subscriptions.rate) -
                CASE
                    WHEN (subscriptions.in_flight > 0) THEN ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT count(*) AS count_8
    FROM newsdb.newsdb_in_flight
   WHERE ((subscriptions.id = newsdb_in_flight.subscription_id) AND newsdb_in_flight.holds_a_place)) AS count_8
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1)
                    ELSE (0)::bigint
                END) AS value
         OFFSET 0) by_max_pending ON (true))
     LEFT JOIN LATERAL ( SELECT
                CASE
                    WHEN (subscriptions.quiet IS NOT NULL) THEN ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT newsdb_quiet_hours.ends_at
    FROM newsdb.newsdb_quiet_hours
   WHERE (subscriptions.id = newsdb_quiet_hours.subscription_id)) AS ends_at
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1)
                    ELSE NULL::bigint
                END AS value
         OFFSET 0) quiet_ends ON (true))
     LEFT JOIN LATERAL ( SELECT ( SELECT cheap.value
                   FROM ( SELECT ( SELECT ( SELECT newsdb_limit_times.grows_at
   FROM newsdb.newsdb_limit_times
  WHERE (subscriptions.id = newsdb_limit_times.subscription_id)) AS grows_at
                                  WHERE (one.n = 1)) AS value,
                            generate_series(1, 1000000000) AS generate_series
                           FROM ( SELECT 1 AS n
                                 OFFSET 0) one) cheap
                 LIMIT 1) AS value
         OFFSET 0) limit_grows ON (true))
     LEFT JOIN LATERAL ( SELECT
                CASE
                    WHEN (channels.owner = 'NewsProvider'::text) THEN ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT count(*) AS count_9
    FROM ( SELECT newsdb_unpublished.item_id
      FROM newsdb.newsdb_unpublished
     WHERE (subscriptions.id = newsdb_unpublished.subscription_id)
    LIMIT 1001) anon_7) AS count_9
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1)
                    WHEN subscriptions.ranked THEN ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT count(*) AS count_10
    FROM ( SELECT newsdb_candidates.item_id
      FROM newsdb.newsdb_candidates
     WHERE ((subscriptions.id = newsdb_candidates.subscription_id) AND (newsdb_candidates.score >= COALESCE(subscriptions.min_score, '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))
    LIMIT 1001) anon_8) AS count_10
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1)
                    ELSE (0)::bigint
                END AS value
         OFFSET 0) unsent ON (true));
CREATE VIEW newsdb.v_subscriptions AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
        CASE
            WHEN subscriptions.ranked THEN 'ranked'::text
            ELSE 'instant'::text
        END AS kind,
    ( SELECT COALESCE((array_to_json(array_agg(anon_1.topic)))::text, '[]'::text) AS json_list_1
           FROM ( SELECT subscription_topics.topic
                   FROM newsdb.subscription_topics
                  WHERE (subscription_topics.subscription_id = subscriptions.id)
                  ORDER BY subscription_topics.topic) anon_1) AS topics,
    subscriptions.min_score,
    (COALESCE(subscriptions.limits, (((subscriptions.rate)::text || '/'::text) ||
        CASE
            WHEN (subscriptions.window_ms IS NOT NULL) THEN ( SELECT (COALESCE((NULLIF((subscriptions.window_ms / (anon_3.value)::bigint), 1))::text, ''::text) || anon_3.key) AS anon_2
               FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_3(key, value)
              WHERE ((subscriptions.window_ms % (anon_3.value)::bigint) = 0)
             LIMIT 1)
            ELSE NULL::text
        END)) COLLATE "default") AS rate_limit,
        CASE
            WHEN (subscriptions.max_age_ms IS NOT NULL) THEN ( SELECT (((subscriptions.max_age_ms / (anon_5.value)::bigint))::text || anon_5.key) AS anon_4
               FROM json_each_text('{"d":86400000,"h":3600000,"m":60000,"s":1000,"ms":1}'::json) anon_5(key, value)
              WHERE ((subscriptions.max_age_ms % (anon_5.value)::bigint) = 0)
             LIMIT 1)
            ELSE NULL::text
        END AS max_age,
    subscriptions.max_pending,
    subscriptions.urgent_score,
    subscriptions.max_attempts,
    subscriptions.require,
    subscriptions.exclude,
    subscriptions.mute,
    COALESCE(subscriptions.distinct_stories, false) AS distinct_stories,
    subscriptions.per_source,
    subscriptions.quiet,
    COALESCE(subscriptions.notices, false) AS notices,
        CASE
            WHEN ((subscriptions.created_at >= '-62135596800000'::bigint) AND (subscriptions.created_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.created_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS created,
        CASE
            WHEN ((subscriptions.changed_at >= '-62135596800000'::bigint) AND (subscriptions.changed_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((subscriptions.changed_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
            ELSE NULL::text
        END AS changed,
    COALESCE(subscriptions.pace, false) AS pace,
    subscriptions.topic_weights,
    subscriptions.source_weights,
    subscriptions.word_weights,
    (subscriptions.skips_earlier IS NULL) AS backfill
   FROM (newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)));
CREATE VIEW newsdb.v_why AS
 SELECT channels.name AS channel,
    subscriptions.name AS subscriber,
    items.name AS item,
    items.title,
    judged.value AS verdict,
    (
        CASE judged.value
            WHEN 'retracted'::text THEN 'It was retracted.'::text
            WHEN 'expired'::text THEN (((('It was chosen at '::text || COALESCE(
            CASE
                WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                ELSE NULL::text
            END, '?'::text)) || ' but not acknowledged in time: its time is '::text) || COALESCE(
            CASE
                WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                ELSE NULL::text
            END, '?'::text)) || '.'::text)
            WHEN 'failed'::text THEN (('It failed: attempt '::text || ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT newsdb_queue.attempts
                                       FROM newsdb.newsdb_queue
                                      WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0))) AS attempts
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)) || ' was the last, and was not acknowledged.'::text)
            WHEN 'not_due'::text THEN (('It is held back until its time, '::text || COALESCE(
            CASE
                WHEN (channels.owner <> 'NewsProvider'::text) THEN
                CASE
                    WHEN ((items."timestamp" >= '-62135596800000'::bigint) AND (items."timestamp" <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((items."timestamp" || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END
                ELSE NULL::text
            END, (items."timestamp")::text)) || '.'::text)
            WHEN 'pending'::text THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT
 CASE
  WHEN newsdb_queue.leased THEN (((('Attempt '::text || newsdb_queue.attempts) || ' is leased until '::text) || COALESCE(
  CASE
   WHEN ((newsdb_queue.due_at >= '-62135596800000'::bigint) AND (newsdb_queue.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_queue.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
   ELSE NULL::text
  END, '?'::text)) || '.'::text)
  WHEN (newsdb_queue.due_at > ( SELECT v_clock.now_ms
     FROM newsdb.v_clock)) THEN (((('Attempt '::text || (newsdb_queue.attempts + 1)) || ' is due at '::text) || COALESCE(
  CASE
   WHEN ((newsdb_queue.due_at >= '-62135596800000'::bigint) AND (newsdb_queue.due_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((newsdb_queue.due_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
   ELSE NULL::text
  END, '?'::text)) || '.'::text)
  ELSE (('It has been queued since '::text || COALESCE(
  CASE
   WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
   ELSE NULL::text
  END, '?'::text)) || ', and awaits acknowledgement.'::text)
 END AS anon_1
                                       FROM newsdb.newsdb_queue
                                      WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0))) AS anon_1
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            WHEN 'delivered'::text THEN
            CASE
                WHEN (channels.owner = 'NewsProvider'::text) THEN (('It was published at '::text || deliveries.queued_at) || '.'::text)
                ELSE (('It was queued at '::text || COALESCE(
                CASE
                    WHEN ((deliveries.queued_at >= '-62135596800000'::bigint) AND (deliveries.queued_at <= '253402300799999'::bigint)) THEN to_char(('1970-01-01 00:00:00'::timestamp without time zone + ((deliveries.queued_at || ' ms'::text))::interval), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text)
                    ELSE NULL::text
                END, '?'::text)) || ', and has been acknowledged.'::text)
            END
            WHEN 'waiting'::text THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT ( SELECT newsdb_waiting_sentences.detail
    FROM newsdb.newsdb_waiting_sentences
   WHERE ((subscriptions.id = newsdb_waiting_sentences.subscription_id) AND (items.id = newsdb_waiting_sentences.item_id) AND (newsdb_waiting_sentences.cause = anon_3.cause))) AS anon_2
                                       FROM ( SELECT COALESCE(( SELECT newsdb_waiting.cause
      FROM newsdb.newsdb_waiting
     WHERE ((subscriptions.id = newsdb_waiting.subscription_id) AND (items.id = newsdb_waiting.item_id))), ''::text) AS cause
  LIMIT 1) anon_3) AS anon_2
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            WHEN 'aged_out'::text THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT newsdb_aged_out_sentences.detail
                                       FROM newsdb.newsdb_aged_out_sentences
                                      WHERE ((subscriptions.id = newsdb_aged_out_sentences.subscription_id) AND (items.id = newsdb_aged_out_sentences.item_id))) AS detail
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            ELSE ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT newsdb_refusal_sentences.detail
                                       FROM newsdb.newsdb_refusal_sentences
                                      WHERE ((subscriptions.id = newsdb_refusal_sentences.subscription_id) AND (items.id = newsdb_refusal_sentences.item_id))) AS detail
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
        END || COALESCE(
        CASE
            WHEN (judged.value <> 'retracted'::text) THEN (' The last error was: '::text || deliveries.last_error)
            ELSE NULL::text
        END, ''::text)) AS detail,
        CASE judged.value
            WHEN 'waiting'::text THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT newsdb_waiting.cause
                                       FROM newsdb.newsdb_waiting
                                      WHERE ((subscriptions.id = newsdb_waiting.subscription_id) AND (items.id = newsdb_waiting.item_id))) AS cause
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            WHEN 'aged_out'::text THEN ( SELECT cheap.value
               FROM ( SELECT ( SELECT ( SELECT newsdb_aged_out.cause
                                       FROM newsdb.newsdb_aged_out
                                      WHERE ((subscriptions.id = newsdb_aged_out.subscription_id) AND (items.id = newsdb_aged_out.item_id))) AS cause
                              WHERE (one.n = 1)) AS value,
                        generate_series(1, 1000000000) AS generate_series
                       FROM ( SELECT 1 AS n
                             OFFSET 0) one) cheap
             LIMIT 1)
            ELSE NULL::text
        END AS cause
   FROM ((((newsdb.subscriptions
     JOIN newsdb.channels ON ((channels.id = subscriptions.channel_id)))
     JOIN newsdb.items ON ((items.channel_id = channels.id)))
     LEFT JOIN newsdb.deliveries ON (((deliveries.item_id = items.id) AND (deliveries.subscription_id = subscriptions.id))))
     LEFT JOIN LATERAL ( SELECT
                CASE
                    WHEN items.retracted THEN 'retracted'::text
                    WHEN (deliveries.item_id IS NOT NULL) THEN COALESCE(deliveries.outcome, ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT newsdb_queue.state
    FROM newsdb.newsdb_queue
   WHERE ((subscriptions.id = newsdb_queue.subscription_id) AND (items.id = newsdb_queue.item_id) AND (newsdb_queue.notice = 0))) AS state
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1), 'delivered'::text)
                    ELSE ( SELECT cheap.value
                       FROM ( SELECT ( SELECT ( SELECT newsdb_verdicts.verdict
    FROM newsdb.newsdb_verdicts
   WHERE ((subscriptions.id = newsdb_verdicts.subscription_id) AND (items.id = newsdb_verdicts.item_id))) AS verdict
                                      WHERE (one.n = 1)) AS value,
                                generate_series(1, 1000000000) AS generate_series
                               FROM ( SELECT 1 AS n
                                     OFFSET 0) one) cheap
                     LIMIT 1)
                END AS value
         OFFSET 0) judged ON (true));
ALTER TABLE ONLY newsdb.channels ALTER COLUMN id SET DEFAULT nextval('newsdb.channels_id_seq'::regclass);
INSERT INTO newsdb.candidates VALUES (2000000000002, 2000000000020, false, 5, 1893715800000, -2000000000020, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000169, false, 999, 1893722400000, -3000000000169, 1893722400000);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000166, false, 248, 1893715200000, -3000000000166, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000165, false, 247, 1893715200000, -3000000000165, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000164, false, 246, 1893715200000, -3000000000164, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000163, false, 245, 1893715200000, -3000000000163, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000162, false, 244, 1893715200000, -3000000000162, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000161, false, 243, 1893715200000, -3000000000161, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000160, false, 242, 1893715200000, -3000000000160, NULL);
INSERT INTO newsdb.candidates VALUES (3000000000008, 3000000000159, false, 241, 1893715200000, -3000000000159, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000002, 5000000000069, false, 1, 1893703260000, -5000000000069, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000002, 5000000000070, false, 1.5, 1893713460000, -5000000000070, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000002, 5000000000071, false, 1.25, 1893713460000, -5000000000071, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000002, 5000000000072, false, 2, 1893713460000, -5000000000072, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000002, 5000000000073, false, 0.5, 1893713460000, -5000000000073, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000001, 5000000000069, false, 1, 1893703260000, -5000000000069, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000001, 5000000000070, false, 1, 1893713460000, -5000000000070, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000001, 5000000000071, false, 1.25, 1893713460000, -5000000000071, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000001, 5000000000072, false, 2, 1893713460000, -5000000000072, NULL);
INSERT INTO newsdb.candidates VALUES (5000000000001, 5000000000073, false, 0, 1893713460000, -5000000000073, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000285, false, 2.84, 1893713400000, -6000000000285, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000286, false, 2.85, 1893713400000, -6000000000286, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000287, false, 2.86, 1893713400000, -6000000000287, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000288, false, 2.87, 1893713400000, -6000000000288, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000289, false, 2.88, 1893713400000, -6000000000289, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000290, false, 2.89, 1893713400000, -6000000000290, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000291, false, 2.9, 1893713400000, -6000000000291, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000292, false, 2.91, 1893713400000, -6000000000292, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000293, false, 2.92, 1893713400000, -6000000000293, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000294, false, 2.93, 1893713400000, -6000000000294, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000295, false, 2.94, 1893713400000, -6000000000295, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000296, false, 2.95, 1893713400000, -6000000000296, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000297, false, 2.96, 1893713400000, -6000000000297, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000298, false, 2.97, 1893713400000, -6000000000298, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000299, false, 2.98, 1893713400000, -6000000000299, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000300, false, 2.99, 1893713400000, -6000000000300, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000301, false, 4, 1893713400000, -6000000000301, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000302, false, 5.5, 1893713400000, -6000000000302, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000303, false, 5, 1893713400000, -6000000000303, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000304, false, 4.1, 1893713400000, -6000000000304, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000305, false, 5.6, 1893713400000, -6000000000305, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000306, false, 5.1, 1893713400000, -6000000000306, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000307, false, 4.2, 1893713400000, -6000000000307, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000308, false, 5.7, 1893713400000, -6000000000308, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000309, false, 5.2, 1893713400000, -6000000000309, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000310, false, 4.3, 1893713400000, -6000000000310, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000311, false, 5.8, 1893713400000, -6000000000311, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000312, false, 5.3, 1893713400000, -6000000000312, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000313, false, 4.4, 1893713400000, -6000000000313, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000002, 6000000000317, false, 8, 1893722400000, -6000000000317, 1893722400000);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000280, false, 2.79, 1893713400000, -6000000000280, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000281, false, 2.8, 1893713400000, -6000000000281, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000282, false, 2.81, 1893713400000, -6000000000282, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000283, false, 2.82, 1893713400000, -6000000000283, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000284, false, 2.83, 1893713400000, -6000000000284, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000285, false, 2.84, 1893713400000, -6000000000285, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000286, false, 2.85, 1893713400000, -6000000000286, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000287, false, 2.86, 1893713400000, -6000000000287, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000288, false, 2.87, 1893713400000, -6000000000288, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000289, false, 2.88, 1893713400000, -6000000000289, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000290, false, 2.89, 1893713400000, -6000000000290, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000291, false, 2.9, 1893713400000, -6000000000291, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000292, false, 2.91, 1893713400000, -6000000000292, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000293, false, 2.92, 1893713400000, -6000000000293, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000294, false, 2.93, 1893713400000, -6000000000294, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000295, false, 2.94, 1893713400000, -6000000000295, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000296, false, 2.95, 1893713400000, -6000000000296, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000297, false, 2.96, 1893713400000, -6000000000297, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000298, false, 2.97, 1893713400000, -6000000000298, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000299, false, 2.98, 1893713400000, -6000000000299, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000300, false, 2.99, 1893713400000, -6000000000300, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000301, false, 4, 1893713400000, -6000000000301, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000302, false, 5.5, 1893713400000, -6000000000302, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000304, false, 4.1, 1893713400000, -6000000000304, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000305, false, 5.6, 1893713400000, -6000000000305, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000307, false, 4.2, 1893713400000, -6000000000307, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000308, false, 5.7, 1893713400000, -6000000000308, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000310, false, 4.3, 1893713400000, -6000000000310, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000311, false, 5.8, 1893713400000, -6000000000311, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000313, false, 4.4, 1893713400000, -6000000000313, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000314, false, 5.9, 1893713400000, -6000000000314, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000004, 6000000000317, false, 8, 1893722400000, -6000000000317, 1893722400000);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000301, false, 6, 1893713400000, -6000000000301, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000302, false, 2, 1893713400000, -6000000000302, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000303, false, 1, 1893713400000, -6000000000303, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000304, false, 6.1, 1893713400000, -6000000000304, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000305, false, 2.1, 1893713400000, -6000000000305, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000306, false, 1.1, 1893713400000, -6000000000306, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000307, false, 6.2, 1893713400000, -6000000000307, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000308, false, 2.2, 1893713400000, -6000000000308, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000309, false, 1.2, 1893713400000, -6000000000309, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000310, false, 6.3, 1893713400000, -6000000000310, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000311, false, 2.3, 1893713400000, -6000000000311, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000312, false, 1.3, 1893713400000, -6000000000312, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000314, false, 2.4, 1893713400000, -6000000000314, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000315, false, 1.4, 1893713400000, -6000000000315, NULL);
INSERT INTO newsdb.candidates VALUES (6000000000003, 6000000000317, false, 8, 1893722400000, -6000000000317, 1893722400000);
INSERT INTO newsdb.channels VALUES (1, 'provider', 'NewsProvider', 6, 3, 1000, 60000, -59000, 5, false, NULL, NULL, 0, NULL);
INSERT INTO newsdb.channels VALUES (8, 'causes', 'NewsDB', 7000000000009, 7000000000006, NULL, NULL, NULL, NULL, false, 7000000000000, NULL, 1, NULL);
INSERT INTO newsdb.channels VALUES (4, 'options', 'NewsDB', 3000000000171, 3000000000010, NULL, NULL, NULL, NULL, true, 3000000000000, 3000000000000, 1, NULL);
INSERT INTO newsdb.channels VALUES (2, 'engine', 'NewsSubscriptionEngine', 1000000000005, 1000000000002, NULL, NULL, NULL, NULL, false, NULL, NULL, 0, NULL);
INSERT INTO newsdb.channels VALUES (5, 'feeds', 'NewsDB', 4000000000002, 4000000000001, NULL, NULL, NULL, NULL, true, NULL, NULL, 0, NULL);
INSERT INTO newsdb.channels VALUES (9, 'signals', 'NewsDB', 8000000000005, 8000000000001, NULL, NULL, NULL, NULL, true, 8000000000000, NULL, 0, NULL);
INSERT INTO newsdb.channels VALUES (6, 'paced', 'NewsDB', 5000000000073, 5000000000002, NULL, NULL, NULL, NULL, false, 5000000000000, NULL, 0, NULL);
INSERT INTO newsdb.channels VALUES (3, 'default', 'NewsDB', 2000000000025, 2000000000006, NULL, NULL, NULL, NULL, true, 2000000000000, NULL, 1, 1893628800000);
INSERT INTO newsdb.channels VALUES (7, 'weighted', 'NewsDB', 6000000000319, 6000000000004, NULL, NULL, NULL, NULL, false, 6000000000000, 6000000000000, 0, NULL);
INSERT INTO newsdb.deliveries VALUES (3, 1, 1, 1000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3, 2, 1, 1000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2, 2, 1, 1000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1, 2, 1, 1000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000002, 1000000000001, 2, 1798759035193, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000003, 1000000000001, 2, 1798759035194, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000001, 2, 1798759035195, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000004, 1000000000002, 2, 1798759035195, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000001, 2, 1798759035196, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (1000000000005, 1000000000002, 2, 1798759035196, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000004, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000005, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000006, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000007, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000008, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000009, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000010, 2000000000001, 3, 1893715200000, 'retracted', NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000012, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000013, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000003, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000015, 2000000000001, 3, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000021, 2000000000002, 3, 1893715800000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000020, 2000000000002, 3, 1893715800000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000019, 2000000000002, 3, 1893715800000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000022, 2000000000003, 3, 1893715800000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000016, 2000000000003, 3, 1893715800000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000016, 2000000000002, 3, 1893715800000, 'expired', NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (2000000000022, 2000000000002, 3, 1893717000000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000003, 3000000000001, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000006, 3000000000001, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000009, 3000000000004, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000007, 3000000000004, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000008, 3000000000004, 4, 1893715200000, NULL, NULL, 3000000000011, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000016, 3000000000006, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000017, 3000000000007, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000167, 3000000000008, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000168, 3000000000008, 4, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000170, 3000000000009, 4, 1893715200000, NULL, 'the gateway is down', NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (3000000000171, 3000000000009, 4, 1893715320000, NULL, 'the gateway is down', NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (4000000000001, 4000000000001, 5, 1893717000000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (4000000000002, 4000000000001, 5, 1893717000000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (5000000000067, 5000000000001, 6, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (5000000000067, 5000000000002, 6, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (5000000000068, 5000000000001, 6, 1893713460000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (5000000000068, 5000000000002, 6, 1893713460000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000314, 6000000000001, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000311, 6000000000001, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000308, 6000000000001, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000314, 6000000000002, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000315, 6000000000002, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000313, 6000000000003, 7, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000316, 6000000000002, 7, 1893713400000, NULL, NULL, 6000000000318, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000316, 6000000000003, 7, 1893713400000, NULL, NULL, 6000000000318, NULL);
INSERT INTO newsdb.deliveries VALUES (6000000000316, 6000000000004, 7, 1893713400000, NULL, NULL, 6000000000318, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000001, 7000000000001, 8, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000002, 7000000000002, 8, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000003, 7000000000003, 8, 1893713400000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000005, 7000000000005, 8, 1893713400000, NULL, 'the address is unknown', NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000007, 7000000000004, 8, 1893713400000, 'expired', NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (7000000000004, 7000000000004, 8, 1893713400000, 'expired', NULL, NULL, true);
INSERT INTO newsdb.deliveries VALUES (7000000000005, 7000000000006, 8, 1893714660000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (8000000000005, 8000000000001, 9, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.deliveries VALUES (8000000000001, 8000000000001, 9, 1893715200000, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1, 1, '10', 900, 900, 5, -901, 10, false, '["tech"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2, 1, '11', 900, 900, 6, -901, 11, false, '["tech"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3, 1, '12', 900, 900, 7, -901, 12, false, '["tech"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (4, 1, '9223372036854775807', 900, 900, 2, -901, 9223372036854775807, false, '["tech"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5, 1, '13', 5000, 5000, 4611686018427387905, -5001, 13, false, '["oil"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6, 1, '14', 1100, 1100, 6, -1101, 14, false, '["oil"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000001, 2, 'N1', 1798759035182, 1798759035182, 1, 1798759035182, -1000000000001, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000002, 2, 'N2', 1798759035193, 1798759035193, 2, 1798759035193, -1000000000002, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000003, 2, 'N3', 1798759035194, 1798759035194, 3, 1798759035194, -1000000000003, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000004, 2, 'N4', 1798759035195, 1798759035195, 4, 1798759035195, -1000000000004, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (1000000000005, 2, 'N5', 1798759035196, 1798759035196, 5, 1798759035196, -1000000000005, false, '["EQUITIES"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000002, 3, 'early', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000002, false, '["markets/fx"]', 'Bitcoin slides', '{"title":"Bitcoin slides"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000004, 3, 'acknowledged', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000004, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000005, 3, 'failed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000005, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000006, 3, 'lapsed', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000006, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000007, 3, 'leased', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000007, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000008, 3, 'pausing', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000008, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000009, 3, 'given back', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000009, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000010, 3, 'withdrawn', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000010, true, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000012, 3, 'embargo over', 1893715500000, 1893715200000, 1, 1893715500000, -2000000000012, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000013, 3, 'new', 1893715200000, 1893715200000, 1, 1893715200000, -2000000000013, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000016, 4, 'storm-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000016, false, '["storm"]', NULL, NULL, NULL, 'storm', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000003, 3, 'revised in', 1893715200000, 1893715200000, 2, 1893715200000, -2000000000003, false, '["desk/a"]', NULL, NULL, NULL, NULL, NULL, 1893715200000, 2000000000014);
INSERT INTO newsdb.items VALUES (2000000000015, 3, 'not due', 1893726000000, 1893715200000, 1, 1893726000000, -2000000000015, false, '["desk/b"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000016, 3, 'stale', 1893694500000, 1893715800000, 7, 1893694500000, -2000000000016, false, '["markets/fx"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000017, 3, 'wire-2', 1893715800000, 1893715800000, 2, 1893715800000, -2000000000017, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000018, 3, 'wire-3', 1893715800000, 1893715800000, 3, 1893715800000, -2000000000018, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000019, 3, 'wire-4', 1893715800000, 1893715800000, 4, 1893715800000, -2000000000019, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000020, 3, 'wire-5', 1893715800000, 1893715800000, 5, 1893715800000, -2000000000020, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000021, 3, 'wire-6', 1893715800000, 1893715800000, 6, 1893715800000, -2000000000021, false, '["markets/bonds"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000022, 3, 'flash', 1893715800000, 1893715800000, 9, 1893715800000, -2000000000022, false, '["markets/fx"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000023, 3, 'embargoed', 1893724200000, 1893717000000, 8, 1893724200000, -2000000000023, false, '["markets/fx"]', 'Budget', '{"title":"Budget"}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000024, 3, 'odd é', 1893717000000, 1893717000000, 0.30000000000000004, 1893717000000, -2000000000024, false, '["sport"]', 'naïve�', '{"title":"naïve\u0000","big":1180591620717411303424,"list":[null]}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (2000000000025, 3, 'never came', 1893717000000, 1893717000000, 0, 1893717000000, -2000000000025, true, '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000001, 4, 'cheese', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000001, false, '["food/dairy","local"]', 'GRUYÈRE is dearer', '{"title":"GRUYÈRE is dearer"}', NULL, NULL, ' gruyere is dearer ', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000002, 4, 'pudding', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000002, false, '["food/sweet","local"]', 'Crème Brûlée returns', '{"title":"Crème Brûlée returns"}', NULL, NULL, ' creme brulee returns ', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000003, 4, 'coffee', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000003, false, '["food/drink","local"]', 'Café opens in São Paulo', '{"title":"Café opens in São Paulo"}', NULL, NULL, ' cafe opens in sao paulo ', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000004, 4, 'ham', 1893715200000, 1893715200000, 3, 1893715200000, -3000000000004, false, '["food/meat","local"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000005, 4, 'imported', 1893715200000, 1893715200000, 4, 1893715200000, -3000000000005, false, '["food/fruit"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000006, 4, 'recall', 1893715200000, 1893715200000, 9, 1893715200000, -3000000000006, false, '["food/fruit","local"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000017, 4, 'storm-2', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000017, false, '["storm"]', NULL, NULL, NULL, 'storm', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000007, 4, 'notice leased', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000007, false, '["court"]', 'Fined', '{"title":"Fined"}', 'agency', 'notice leased', ' fined ', 1893715200000, 3000000000010);
INSERT INTO newsdb.items VALUES (3000000000018, 4, 'loud-0', 1893715200000, 1893715200000, 100, 1893715200000, -3000000000018, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000008, 4, 'corrected', 1893715200000, 1893715200000, 5, 1893715200000, -3000000000008, false, '["court"]', 'Not guilty', '{"title":"Not guilty"}', 'agency', 'corrected', ' not guilty ', 1893715200000, 3000000000011);
INSERT INTO newsdb.items VALUES (3000000000009, 4, 'taken back', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000009, true, '["court"]', 'Guilty', '{"title":"Guilty"}', 'agency', 'taken back', ' guilty ', NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000013, 4, 'ship-0', 1893715200000, 1893715200000, 0, 1893715200000, -3000000000013, false, '["port"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000014, 4, 'ship-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000014, false, '["port"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000015, 4, 'ship-2', 1893715200000, 1893715200000, 2, 1893715200000, -3000000000015, false, '["port"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000019, 4, 'loud-1', 1893715200000, 1893715200000, 101, 1893715200000, -3000000000019, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000020, 4, 'loud-2', 1893715200000, 1893715200000, 102, 1893715200000, -3000000000020, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000021, 4, 'loud-3', 1893715200000, 1893715200000, 103, 1893715200000, -3000000000021, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000022, 4, 'loud-4', 1893715200000, 1893715200000, 104, 1893715200000, -3000000000022, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000023, 4, 'loud-5', 1893715200000, 1893715200000, 105, 1893715200000, -3000000000023, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000024, 4, 'loud-6', 1893715200000, 1893715200000, 106, 1893715200000, -3000000000024, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000025, 4, 'loud-7', 1893715200000, 1893715200000, 107, 1893715200000, -3000000000025, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000026, 4, 'loud-8', 1893715200000, 1893715200000, 108, 1893715200000, -3000000000026, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000027, 4, 'loud-9', 1893715200000, 1893715200000, 109, 1893715200000, -3000000000027, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000028, 4, 'loud-10', 1893715200000, 1893715200000, 110, 1893715200000, -3000000000028, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000029, 4, 'loud-11', 1893715200000, 1893715200000, 111, 1893715200000, -3000000000029, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000030, 4, 'loud-12', 1893715200000, 1893715200000, 112, 1893715200000, -3000000000030, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000031, 4, 'loud-13', 1893715200000, 1893715200000, 113, 1893715200000, -3000000000031, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000032, 4, 'loud-14', 1893715200000, 1893715200000, 114, 1893715200000, -3000000000032, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000033, 4, 'loud-15', 1893715200000, 1893715200000, 115, 1893715200000, -3000000000033, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000034, 4, 'loud-16', 1893715200000, 1893715200000, 116, 1893715200000, -3000000000034, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000035, 4, 'loud-17', 1893715200000, 1893715200000, 117, 1893715200000, -3000000000035, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000036, 4, 'loud-18', 1893715200000, 1893715200000, 118, 1893715200000, -3000000000036, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000037, 4, 'loud-19', 1893715200000, 1893715200000, 119, 1893715200000, -3000000000037, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000038, 4, 'loud-20', 1893715200000, 1893715200000, 120, 1893715200000, -3000000000038, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000039, 4, 'loud-21', 1893715200000, 1893715200000, 121, 1893715200000, -3000000000039, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000040, 4, 'loud-22', 1893715200000, 1893715200000, 122, 1893715200000, -3000000000040, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000041, 4, 'loud-23', 1893715200000, 1893715200000, 123, 1893715200000, -3000000000041, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000042, 4, 'loud-24', 1893715200000, 1893715200000, 124, 1893715200000, -3000000000042, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000043, 4, 'loud-25', 1893715200000, 1893715200000, 125, 1893715200000, -3000000000043, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000044, 4, 'loud-26', 1893715200000, 1893715200000, 126, 1893715200000, -3000000000044, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000045, 4, 'loud-27', 1893715200000, 1893715200000, 127, 1893715200000, -3000000000045, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000046, 4, 'loud-28', 1893715200000, 1893715200000, 128, 1893715200000, -3000000000046, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000047, 4, 'loud-29', 1893715200000, 1893715200000, 129, 1893715200000, -3000000000047, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000048, 4, 'loud-30', 1893715200000, 1893715200000, 130, 1893715200000, -3000000000048, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000049, 4, 'loud-31', 1893715200000, 1893715200000, 131, 1893715200000, -3000000000049, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000050, 4, 'loud-32', 1893715200000, 1893715200000, 132, 1893715200000, -3000000000050, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000051, 4, 'loud-33', 1893715200000, 1893715200000, 133, 1893715200000, -3000000000051, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000052, 4, 'loud-34', 1893715200000, 1893715200000, 134, 1893715200000, -3000000000052, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000053, 4, 'loud-35', 1893715200000, 1893715200000, 135, 1893715200000, -3000000000053, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000054, 4, 'loud-36', 1893715200000, 1893715200000, 136, 1893715200000, -3000000000054, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000055, 4, 'loud-37', 1893715200000, 1893715200000, 137, 1893715200000, -3000000000055, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000056, 4, 'loud-38', 1893715200000, 1893715200000, 138, 1893715200000, -3000000000056, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000057, 4, 'loud-39', 1893715200000, 1893715200000, 139, 1893715200000, -3000000000057, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000058, 4, 'loud-40', 1893715200000, 1893715200000, 140, 1893715200000, -3000000000058, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000059, 4, 'loud-41', 1893715200000, 1893715200000, 141, 1893715200000, -3000000000059, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000060, 4, 'loud-42', 1893715200000, 1893715200000, 142, 1893715200000, -3000000000060, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000061, 4, 'loud-43', 1893715200000, 1893715200000, 143, 1893715200000, -3000000000061, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000062, 4, 'loud-44', 1893715200000, 1893715200000, 144, 1893715200000, -3000000000062, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000063, 4, 'loud-45', 1893715200000, 1893715200000, 145, 1893715200000, -3000000000063, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000064, 4, 'loud-46', 1893715200000, 1893715200000, 146, 1893715200000, -3000000000064, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000065, 4, 'loud-47', 1893715200000, 1893715200000, 147, 1893715200000, -3000000000065, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000066, 4, 'loud-48', 1893715200000, 1893715200000, 148, 1893715200000, -3000000000066, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000067, 4, 'loud-49', 1893715200000, 1893715200000, 149, 1893715200000, -3000000000067, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000068, 4, 'loud-50', 1893715200000, 1893715200000, 150, 1893715200000, -3000000000068, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000069, 4, 'loud-51', 1893715200000, 1893715200000, 151, 1893715200000, -3000000000069, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000070, 4, 'loud-52', 1893715200000, 1893715200000, 152, 1893715200000, -3000000000070, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000071, 4, 'loud-53', 1893715200000, 1893715200000, 153, 1893715200000, -3000000000071, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000072, 4, 'loud-54', 1893715200000, 1893715200000, 154, 1893715200000, -3000000000072, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000073, 4, 'loud-55', 1893715200000, 1893715200000, 155, 1893715200000, -3000000000073, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000074, 4, 'loud-56', 1893715200000, 1893715200000, 156, 1893715200000, -3000000000074, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000075, 4, 'loud-57', 1893715200000, 1893715200000, 157, 1893715200000, -3000000000075, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000076, 4, 'loud-58', 1893715200000, 1893715200000, 158, 1893715200000, -3000000000076, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000077, 4, 'loud-59', 1893715200000, 1893715200000, 159, 1893715200000, -3000000000077, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000078, 4, 'loud-60', 1893715200000, 1893715200000, 160, 1893715200000, -3000000000078, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000079, 4, 'loud-61', 1893715200000, 1893715200000, 161, 1893715200000, -3000000000079, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000080, 4, 'loud-62', 1893715200000, 1893715200000, 162, 1893715200000, -3000000000080, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000081, 4, 'loud-63', 1893715200000, 1893715200000, 163, 1893715200000, -3000000000081, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000082, 4, 'loud-64', 1893715200000, 1893715200000, 164, 1893715200000, -3000000000082, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000083, 4, 'loud-65', 1893715200000, 1893715200000, 165, 1893715200000, -3000000000083, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000084, 4, 'loud-66', 1893715200000, 1893715200000, 166, 1893715200000, -3000000000084, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000085, 4, 'loud-67', 1893715200000, 1893715200000, 167, 1893715200000, -3000000000085, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000086, 4, 'loud-68', 1893715200000, 1893715200000, 168, 1893715200000, -3000000000086, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000087, 4, 'loud-69', 1893715200000, 1893715200000, 169, 1893715200000, -3000000000087, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000088, 4, 'loud-70', 1893715200000, 1893715200000, 170, 1893715200000, -3000000000088, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000089, 4, 'loud-71', 1893715200000, 1893715200000, 171, 1893715200000, -3000000000089, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000090, 4, 'loud-72', 1893715200000, 1893715200000, 172, 1893715200000, -3000000000090, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000091, 4, 'loud-73', 1893715200000, 1893715200000, 173, 1893715200000, -3000000000091, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000092, 4, 'loud-74', 1893715200000, 1893715200000, 174, 1893715200000, -3000000000092, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000093, 4, 'loud-75', 1893715200000, 1893715200000, 175, 1893715200000, -3000000000093, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000094, 4, 'loud-76', 1893715200000, 1893715200000, 176, 1893715200000, -3000000000094, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000095, 4, 'loud-77', 1893715200000, 1893715200000, 177, 1893715200000, -3000000000095, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000096, 4, 'loud-78', 1893715200000, 1893715200000, 178, 1893715200000, -3000000000096, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000097, 4, 'loud-79', 1893715200000, 1893715200000, 179, 1893715200000, -3000000000097, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000098, 4, 'loud-80', 1893715200000, 1893715200000, 180, 1893715200000, -3000000000098, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000099, 4, 'loud-81', 1893715200000, 1893715200000, 181, 1893715200000, -3000000000099, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000100, 4, 'loud-82', 1893715200000, 1893715200000, 182, 1893715200000, -3000000000100, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000101, 4, 'loud-83', 1893715200000, 1893715200000, 183, 1893715200000, -3000000000101, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000102, 4, 'loud-84', 1893715200000, 1893715200000, 184, 1893715200000, -3000000000102, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000103, 4, 'loud-85', 1893715200000, 1893715200000, 185, 1893715200000, -3000000000103, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000104, 4, 'loud-86', 1893715200000, 1893715200000, 186, 1893715200000, -3000000000104, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000105, 4, 'loud-87', 1893715200000, 1893715200000, 187, 1893715200000, -3000000000105, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000106, 4, 'loud-88', 1893715200000, 1893715200000, 188, 1893715200000, -3000000000106, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000107, 4, 'loud-89', 1893715200000, 1893715200000, 189, 1893715200000, -3000000000107, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000108, 4, 'loud-90', 1893715200000, 1893715200000, 190, 1893715200000, -3000000000108, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000109, 4, 'loud-91', 1893715200000, 1893715200000, 191, 1893715200000, -3000000000109, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000110, 4, 'loud-92', 1893715200000, 1893715200000, 192, 1893715200000, -3000000000110, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000111, 4, 'loud-93', 1893715200000, 1893715200000, 193, 1893715200000, -3000000000111, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000112, 4, 'loud-94', 1893715200000, 1893715200000, 194, 1893715200000, -3000000000112, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000113, 4, 'loud-95', 1893715200000, 1893715200000, 195, 1893715200000, -3000000000113, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000114, 4, 'loud-96', 1893715200000, 1893715200000, 196, 1893715200000, -3000000000114, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000115, 4, 'loud-97', 1893715200000, 1893715200000, 197, 1893715200000, -3000000000115, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000116, 4, 'loud-98', 1893715200000, 1893715200000, 198, 1893715200000, -3000000000116, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000117, 4, 'loud-99', 1893715200000, 1893715200000, 199, 1893715200000, -3000000000117, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000118, 4, 'loud-100', 1893715200000, 1893715200000, 200, 1893715200000, -3000000000118, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000119, 4, 'loud-101', 1893715200000, 1893715200000, 201, 1893715200000, -3000000000119, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000120, 4, 'loud-102', 1893715200000, 1893715200000, 202, 1893715200000, -3000000000120, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000121, 4, 'loud-103', 1893715200000, 1893715200000, 203, 1893715200000, -3000000000121, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000122, 4, 'loud-104', 1893715200000, 1893715200000, 204, 1893715200000, -3000000000122, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000123, 4, 'loud-105', 1893715200000, 1893715200000, 205, 1893715200000, -3000000000123, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000124, 4, 'loud-106', 1893715200000, 1893715200000, 206, 1893715200000, -3000000000124, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000125, 4, 'loud-107', 1893715200000, 1893715200000, 207, 1893715200000, -3000000000125, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000126, 4, 'loud-108', 1893715200000, 1893715200000, 208, 1893715200000, -3000000000126, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000127, 4, 'loud-109', 1893715200000, 1893715200000, 209, 1893715200000, -3000000000127, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000128, 4, 'loud-110', 1893715200000, 1893715200000, 210, 1893715200000, -3000000000128, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000129, 4, 'loud-111', 1893715200000, 1893715200000, 211, 1893715200000, -3000000000129, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000130, 4, 'loud-112', 1893715200000, 1893715200000, 212, 1893715200000, -3000000000130, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000131, 4, 'loud-113', 1893715200000, 1893715200000, 213, 1893715200000, -3000000000131, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000132, 4, 'loud-114', 1893715200000, 1893715200000, 214, 1893715200000, -3000000000132, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000133, 4, 'loud-115', 1893715200000, 1893715200000, 215, 1893715200000, -3000000000133, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000134, 4, 'loud-116', 1893715200000, 1893715200000, 216, 1893715200000, -3000000000134, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000135, 4, 'loud-117', 1893715200000, 1893715200000, 217, 1893715200000, -3000000000135, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000136, 4, 'loud-118', 1893715200000, 1893715200000, 218, 1893715200000, -3000000000136, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000137, 4, 'loud-119', 1893715200000, 1893715200000, 219, 1893715200000, -3000000000137, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000138, 4, 'loud-120', 1893715200000, 1893715200000, 220, 1893715200000, -3000000000138, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000139, 4, 'loud-121', 1893715200000, 1893715200000, 221, 1893715200000, -3000000000139, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000140, 4, 'loud-122', 1893715200000, 1893715200000, 222, 1893715200000, -3000000000140, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000141, 4, 'loud-123', 1893715200000, 1893715200000, 223, 1893715200000, -3000000000141, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000142, 4, 'loud-124', 1893715200000, 1893715200000, 224, 1893715200000, -3000000000142, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000143, 4, 'loud-125', 1893715200000, 1893715200000, 225, 1893715200000, -3000000000143, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000144, 4, 'loud-126', 1893715200000, 1893715200000, 226, 1893715200000, -3000000000144, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000145, 4, 'loud-127', 1893715200000, 1893715200000, 227, 1893715200000, -3000000000145, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000146, 4, 'loud-128', 1893715200000, 1893715200000, 228, 1893715200000, -3000000000146, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000147, 4, 'loud-129', 1893715200000, 1893715200000, 229, 1893715200000, -3000000000147, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000148, 4, 'loud-130', 1893715200000, 1893715200000, 230, 1893715200000, -3000000000148, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000149, 4, 'loud-131', 1893715200000, 1893715200000, 231, 1893715200000, -3000000000149, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000150, 4, 'loud-132', 1893715200000, 1893715200000, 232, 1893715200000, -3000000000150, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000151, 4, 'loud-133', 1893715200000, 1893715200000, 233, 1893715200000, -3000000000151, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000152, 4, 'loud-134', 1893715200000, 1893715200000, 234, 1893715200000, -3000000000152, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000153, 4, 'loud-135', 1893715200000, 1893715200000, 235, 1893715200000, -3000000000153, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000154, 4, 'loud-136', 1893715200000, 1893715200000, 236, 1893715200000, -3000000000154, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000155, 4, 'loud-137', 1893715200000, 1893715200000, 237, 1893715200000, -3000000000155, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000156, 4, 'loud-138', 1893715200000, 1893715200000, 238, 1893715200000, -3000000000156, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000157, 4, 'loud-139', 1893715200000, 1893715200000, 239, 1893715200000, -3000000000157, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000158, 4, 'loud-140', 1893715200000, 1893715200000, 240, 1893715200000, -3000000000158, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000159, 4, 'loud-141', 1893715200000, 1893715200000, 241, 1893715200000, -3000000000159, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000160, 4, 'loud-142', 1893715200000, 1893715200000, 242, 1893715200000, -3000000000160, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000161, 4, 'loud-143', 1893715200000, 1893715200000, 243, 1893715200000, -3000000000161, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000162, 4, 'loud-144', 1893715200000, 1893715200000, 244, 1893715200000, -3000000000162, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000163, 4, 'loud-145', 1893715200000, 1893715200000, 245, 1893715200000, -3000000000163, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000164, 4, 'loud-146', 1893715200000, 1893715200000, 246, 1893715200000, -3000000000164, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000165, 4, 'loud-147', 1893715200000, 1893715200000, 247, 1893715200000, -3000000000165, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000166, 4, 'loud-148', 1893715200000, 1893715200000, 248, 1893715200000, -3000000000166, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000167, 4, 'loud-149', 1893715200000, 1893715200000, 249, 1893715200000, -3000000000167, false, '["town"]', NULL, NULL, 'loud', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000168, 4, 'modest', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000168, false, '["town"]', NULL, NULL, 'modest', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000169, 4, 'fair', 1893722400000, 1893715200000, 999, 1893722400000, -3000000000169, false, '["town"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000170, 4, 'blackout-1', 1893715200000, 1893715200000, 1, 1893715200000, -3000000000170, false, '["grid"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (3000000000171, 4, 'blackout-2', 1893715320000, 1893715320000, 2, 1893715320000, -3000000000171, false, '["grid"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (4000000000001, 5, 'f344321b8e6f99ba', 1893716700000, 1893717000000, 5.96, 1893716700000, -4000000000001, false, '["bay"]', 'today', '{"id":"today","title":"today","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/today"}],"link":"https://pebble.example/today","published":"Fri, 04 Jan 2030 00:25:00 +0000","url":"https://pebble.example/today","feed":"Pebble Bay News","feed_key":"efb1dcda2eebe1f8","signal":{"name":"rarity","fraction":0.96,"base":5,"count":0,"per_day":0.03,"sources":1}}', 'pebble.example', 'story-79ff0195f7cb3b40', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (4000000000002, 5, '42cff037e9a1a26d', 1893717000000, 1893717000000, 0.5, 1893717000000, -4000000000002, false, '[]', 'new home', '{"id":"new home","title":"new home","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/new home"}],"link":"https://pebble.example/new home","published":"Fri, 04 Jan 2030 00:30:00 +0000","url":"https://pebble.example/new home","feed":"Pebble Bay News","feed_key":"064f841fbca515dc","signal":{"name":"rarity","fraction":0.5,"base":0,"count":0,"per_day":1.0,"sources":1}}', 'moved.example', 'story-3bcda92951137e52', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000001, 6, 'past-4', 1893699000000, 1893713400000, 14, 1893699000000, -5000000000001, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000002, 6, 'past-5', 1893695400000, 1893713400000, 15, 1893695400000, -5000000000002, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000003, 6, 'past-6', 1893691800000, 1893713400000, 10, 1893691800000, -5000000000003, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000004, 6, 'past-7', 1893688200000, 1893713400000, 11, 1893688200000, -5000000000004, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000005, 6, 'past-8', 1893684600000, 1893713400000, 12, 1893684600000, -5000000000005, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000006, 6, 'past-9', 1893681000000, 1893713400000, 13, 1893681000000, -5000000000006, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000007, 6, 'past-10', 1893677400000, 1893713400000, 14, 1893677400000, -5000000000007, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000008, 6, 'past-11', 1893673800000, 1893713400000, 15, 1893673800000, -5000000000008, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000009, 6, 'past-12', 1893670200000, 1893713400000, 10, 1893670200000, -5000000000009, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000010, 6, 'past-13', 1893666600000, 1893713400000, 11, 1893666600000, -5000000000010, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000011, 6, 'past-14', 1893663000000, 1893713400000, 12, 1893663000000, -5000000000011, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000012, 6, 'past-15', 1893659400000, 1893713400000, 13, 1893659400000, -5000000000012, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000013, 6, 'past-16', 1893655800000, 1893713400000, 14, 1893655800000, -5000000000013, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000014, 6, 'past-17', 1893652200000, 1893713400000, 15, 1893652200000, -5000000000014, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000015, 6, 'past-18', 1893648600000, 1893713400000, 10, 1893648600000, -5000000000015, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000016, 6, 'past-19', 1893645000000, 1893713400000, 11, 1893645000000, -5000000000016, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000017, 6, 'past-20', 1893641400000, 1893713400000, 12, 1893641400000, -5000000000017, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000018, 6, 'past-21', 1893637800000, 1893713400000, 13, 1893637800000, -5000000000018, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000019, 6, 'past-22', 1893634200000, 1893713400000, 14, 1893634200000, -5000000000019, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000020, 6, 'past-23', 1893630600000, 1893713400000, 15, 1893630600000, -5000000000020, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000021, 6, 'past-24', 1893627000000, 1893713400000, 10, 1893627000000, -5000000000021, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000022, 6, 'past-25', 1893623400000, 1893713400000, 11, 1893623400000, -5000000000022, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000023, 6, 'past-26', 1893619800000, 1893713400000, 12, 1893619800000, -5000000000023, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000024, 6, 'past-27', 1893616200000, 1893713400000, 13, 1893616200000, -5000000000024, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000025, 6, 'past-28', 1893612600000, 1893713400000, 14, 1893612600000, -5000000000025, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000026, 6, 'past-29', 1893609000000, 1893713400000, 15, 1893609000000, -5000000000026, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000027, 6, 'past-30', 1893605400000, 1893713400000, 10, 1893605400000, -5000000000027, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000028, 6, 'past-31', 1893601800000, 1893713400000, 11, 1893601800000, -5000000000028, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000029, 6, 'past-32', 1893598200000, 1893713400000, 12, 1893598200000, -5000000000029, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000030, 6, 'past-33', 1893594600000, 1893713400000, 13, 1893594600000, -5000000000030, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000031, 6, 'past-34', 1893591000000, 1893713400000, 14, 1893591000000, -5000000000031, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000032, 6, 'past-35', 1893587400000, 1893713400000, 15, 1893587400000, -5000000000032, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000033, 6, 'past-36', 1893583800000, 1893713400000, 10, 1893583800000, -5000000000033, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000034, 6, 'past-37', 1893580200000, 1893713400000, 11, 1893580200000, -5000000000034, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000035, 6, 'past-38', 1893576600000, 1893713400000, 12, 1893576600000, -5000000000035, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000036, 6, 'past-39', 1893573000000, 1893713400000, 13, 1893573000000, -5000000000036, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000037, 6, 'past-40', 1893569400000, 1893713400000, 14, 1893569400000, -5000000000037, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000038, 6, 'past-41', 1893565800000, 1893713400000, 15, 1893565800000, -5000000000038, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000039, 6, 'past-42', 1893562200000, 1893713400000, 10, 1893562200000, -5000000000039, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000040, 6, 'past-43', 1893558600000, 1893713400000, 11, 1893558600000, -5000000000040, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000041, 6, 'past-44', 1893555000000, 1893713400000, 12, 1893555000000, -5000000000041, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000042, 6, 'past-45', 1893551400000, 1893713400000, 13, 1893551400000, -5000000000042, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000043, 6, 'past-46', 1893547800000, 1893713400000, 14, 1893547800000, -5000000000043, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000044, 6, 'past-47', 1893544200000, 1893713400000, 15, 1893544200000, -5000000000044, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000045, 6, 'past-48', 1893540600000, 1893713400000, 10, 1893540600000, -5000000000045, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000046, 6, 'past-49', 1893537000000, 1893713400000, 11, 1893537000000, -5000000000046, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000047, 6, 'past-50', 1893533400000, 1893713400000, 12, 1893533400000, -5000000000047, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000048, 6, 'past-51', 1893529800000, 1893713400000, 13, 1893529800000, -5000000000048, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000049, 6, 'past-52', 1893526200000, 1893713400000, 14, 1893526200000, -5000000000049, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000050, 6, 'past-53', 1893522600000, 1893713400000, 15, 1893522600000, -5000000000050, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000051, 6, 'past-54', 1893519000000, 1893713400000, 10, 1893519000000, -5000000000051, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000052, 6, 'past-55', 1893515400000, 1893713400000, 11, 1893515400000, -5000000000052, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000053, 6, 'past-56', 1893511800000, 1893713400000, 12, 1893511800000, -5000000000053, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000054, 6, 'past-57', 1893508200000, 1893713400000, 13, 1893508200000, -5000000000054, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000055, 6, 'past-58', 1893504600000, 1893713400000, 14, 1893504600000, -5000000000055, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000056, 6, 'past-59', 1893501000000, 1893713400000, 15, 1893501000000, -5000000000056, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000057, 6, 'past-60', 1893497400000, 1893713400000, 10, 1893497400000, -5000000000057, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000058, 6, 'past-61', 1893493800000, 1893713400000, 11, 1893493800000, -5000000000058, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000059, 6, 'past-62', 1893490200000, 1893713400000, 12, 1893490200000, -5000000000059, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000060, 6, 'past-63', 1893486600000, 1893713400000, 13, 1893486600000, -5000000000060, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000061, 6, 'past-64', 1893483000000, 1893713400000, 14, 1893483000000, -5000000000061, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000062, 6, 'past-65', 1893479400000, 1893713400000, 15, 1893479400000, -5000000000062, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000063, 6, 'past-66', 1893475800000, 1893713400000, 10, 1893475800000, -5000000000063, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000064, 6, 'past-67', 1893472200000, 1893713400000, 11, 1893472200000, -5000000000064, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000065, 6, 'past-68', 1893468600000, 1893713400000, 12, 1893468600000, -5000000000065, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000066, 6, 'past-69', 1893465000000, 1893713400000, 13, 1893465000000, -5000000000066, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000067, 6, 'great-90', 1893713400000, 1893713400000, 90, 1893713400000, -5000000000067, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000068, 6, 'great-91', 1893713460000, 1893713460000, 91, 1893713460000, -5000000000068, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000069, 6, 'brief', 1893703260000, 1893713460000, 1, 1893703260000, -5000000000069, false, '["quakes"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000070, 6, 'tremor-1', 1893713460000, 1893713460000, 1, 1893713460000, -5000000000070, false, '["quakes"]', NULL, NULL, 'north', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000071, 6, 'tremor-1.25', 1893713460000, 1893713460000, 1.25, 1893713460000, -5000000000071, false, '["quakes"]', NULL, NULL, 'south', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000072, 6, 'tremor-2', 1893713460000, 1893713460000, 2, 1893713460000, -5000000000072, false, '["quakes"]', NULL, NULL, 'south', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (5000000000073, 6, 'tremor-0', 1893713460000, 1893713460000, 0, 1893713460000, -5000000000073, false, '["quakes"]', NULL, NULL, 'north', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000001, 7, 'filler-0', 1893713400000, 1893713400000, 0, 1893713400000, -6000000000001, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000002, 7, 'filler-1', 1893713400000, 1893713400000, 0.01, 1893713400000, -6000000000002, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000003, 7, 'filler-2', 1893713400000, 1893713400000, 0.02, 1893713400000, -6000000000003, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000004, 7, 'filler-3', 1893713400000, 1893713400000, 0.03, 1893713400000, -6000000000004, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000005, 7, 'filler-4', 1893713400000, 1893713400000, 0.04, 1893713400000, -6000000000005, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000006, 7, 'filler-5', 1893713400000, 1893713400000, 0.05, 1893713400000, -6000000000006, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000007, 7, 'filler-6', 1893713400000, 1893713400000, 0.06, 1893713400000, -6000000000007, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000008, 7, 'filler-7', 1893713400000, 1893713400000, 0.07, 1893713400000, -6000000000008, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000009, 7, 'filler-8', 1893713400000, 1893713400000, 0.08, 1893713400000, -6000000000009, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000010, 7, 'filler-9', 1893713400000, 1893713400000, 0.09, 1893713400000, -6000000000010, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000011, 7, 'filler-10', 1893713400000, 1893713400000, 0.1, 1893713400000, -6000000000011, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000012, 7, 'filler-11', 1893713400000, 1893713400000, 0.11, 1893713400000, -6000000000012, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000013, 7, 'filler-12', 1893713400000, 1893713400000, 0.12, 1893713400000, -6000000000013, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000014, 7, 'filler-13', 1893713400000, 1893713400000, 0.13, 1893713400000, -6000000000014, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000015, 7, 'filler-14', 1893713400000, 1893713400000, 0.14, 1893713400000, -6000000000015, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000016, 7, 'filler-15', 1893713400000, 1893713400000, 0.15, 1893713400000, -6000000000016, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000017, 7, 'filler-16', 1893713400000, 1893713400000, 0.16, 1893713400000, -6000000000017, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000018, 7, 'filler-17', 1893713400000, 1893713400000, 0.17, 1893713400000, -6000000000018, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000019, 7, 'filler-18', 1893713400000, 1893713400000, 0.18, 1893713400000, -6000000000019, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000020, 7, 'filler-19', 1893713400000, 1893713400000, 0.19, 1893713400000, -6000000000020, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000021, 7, 'filler-20', 1893713400000, 1893713400000, 0.2, 1893713400000, -6000000000021, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000022, 7, 'filler-21', 1893713400000, 1893713400000, 0.21, 1893713400000, -6000000000022, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000023, 7, 'filler-22', 1893713400000, 1893713400000, 0.22, 1893713400000, -6000000000023, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000024, 7, 'filler-23', 1893713400000, 1893713400000, 0.23, 1893713400000, -6000000000024, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000025, 7, 'filler-24', 1893713400000, 1893713400000, 0.24, 1893713400000, -6000000000025, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000026, 7, 'filler-25', 1893713400000, 1893713400000, 0.25, 1893713400000, -6000000000026, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000027, 7, 'filler-26', 1893713400000, 1893713400000, 0.26, 1893713400000, -6000000000027, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000028, 7, 'filler-27', 1893713400000, 1893713400000, 0.27, 1893713400000, -6000000000028, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000029, 7, 'filler-28', 1893713400000, 1893713400000, 0.28, 1893713400000, -6000000000029, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000030, 7, 'filler-29', 1893713400000, 1893713400000, 0.29, 1893713400000, -6000000000030, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000031, 7, 'filler-30', 1893713400000, 1893713400000, 0.3, 1893713400000, -6000000000031, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000032, 7, 'filler-31', 1893713400000, 1893713400000, 0.31, 1893713400000, -6000000000032, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000033, 7, 'filler-32', 1893713400000, 1893713400000, 0.32, 1893713400000, -6000000000033, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000034, 7, 'filler-33', 1893713400000, 1893713400000, 0.33, 1893713400000, -6000000000034, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000035, 7, 'filler-34', 1893713400000, 1893713400000, 0.34, 1893713400000, -6000000000035, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000036, 7, 'filler-35', 1893713400000, 1893713400000, 0.35, 1893713400000, -6000000000036, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000037, 7, 'filler-36', 1893713400000, 1893713400000, 0.36, 1893713400000, -6000000000037, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000038, 7, 'filler-37', 1893713400000, 1893713400000, 0.37, 1893713400000, -6000000000038, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000039, 7, 'filler-38', 1893713400000, 1893713400000, 0.38, 1893713400000, -6000000000039, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000040, 7, 'filler-39', 1893713400000, 1893713400000, 0.39, 1893713400000, -6000000000040, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000041, 7, 'filler-40', 1893713400000, 1893713400000, 0.4, 1893713400000, -6000000000041, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000042, 7, 'filler-41', 1893713400000, 1893713400000, 0.41, 1893713400000, -6000000000042, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000043, 7, 'filler-42', 1893713400000, 1893713400000, 0.42, 1893713400000, -6000000000043, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000044, 7, 'filler-43', 1893713400000, 1893713400000, 0.43, 1893713400000, -6000000000044, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000045, 7, 'filler-44', 1893713400000, 1893713400000, 0.44, 1893713400000, -6000000000045, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000046, 7, 'filler-45', 1893713400000, 1893713400000, 0.45, 1893713400000, -6000000000046, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000047, 7, 'filler-46', 1893713400000, 1893713400000, 0.46, 1893713400000, -6000000000047, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000048, 7, 'filler-47', 1893713400000, 1893713400000, 0.47, 1893713400000, -6000000000048, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000049, 7, 'filler-48', 1893713400000, 1893713400000, 0.48, 1893713400000, -6000000000049, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000050, 7, 'filler-49', 1893713400000, 1893713400000, 0.49, 1893713400000, -6000000000050, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000051, 7, 'filler-50', 1893713400000, 1893713400000, 0.5, 1893713400000, -6000000000051, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000052, 7, 'filler-51', 1893713400000, 1893713400000, 0.51, 1893713400000, -6000000000052, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000053, 7, 'filler-52', 1893713400000, 1893713400000, 0.52, 1893713400000, -6000000000053, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000054, 7, 'filler-53', 1893713400000, 1893713400000, 0.53, 1893713400000, -6000000000054, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000055, 7, 'filler-54', 1893713400000, 1893713400000, 0.54, 1893713400000, -6000000000055, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000056, 7, 'filler-55', 1893713400000, 1893713400000, 0.55, 1893713400000, -6000000000056, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000057, 7, 'filler-56', 1893713400000, 1893713400000, 0.56, 1893713400000, -6000000000057, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000058, 7, 'filler-57', 1893713400000, 1893713400000, 0.57, 1893713400000, -6000000000058, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000059, 7, 'filler-58', 1893713400000, 1893713400000, 0.58, 1893713400000, -6000000000059, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000060, 7, 'filler-59', 1893713400000, 1893713400000, 0.59, 1893713400000, -6000000000060, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000061, 7, 'filler-60', 1893713400000, 1893713400000, 0.6, 1893713400000, -6000000000061, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000062, 7, 'filler-61', 1893713400000, 1893713400000, 0.61, 1893713400000, -6000000000062, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000063, 7, 'filler-62', 1893713400000, 1893713400000, 0.62, 1893713400000, -6000000000063, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000064, 7, 'filler-63', 1893713400000, 1893713400000, 0.63, 1893713400000, -6000000000064, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000065, 7, 'filler-64', 1893713400000, 1893713400000, 0.64, 1893713400000, -6000000000065, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000066, 7, 'filler-65', 1893713400000, 1893713400000, 0.65, 1893713400000, -6000000000066, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000067, 7, 'filler-66', 1893713400000, 1893713400000, 0.66, 1893713400000, -6000000000067, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000068, 7, 'filler-67', 1893713400000, 1893713400000, 0.67, 1893713400000, -6000000000068, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000069, 7, 'filler-68', 1893713400000, 1893713400000, 0.68, 1893713400000, -6000000000069, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000070, 7, 'filler-69', 1893713400000, 1893713400000, 0.69, 1893713400000, -6000000000070, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000071, 7, 'filler-70', 1893713400000, 1893713400000, 0.7, 1893713400000, -6000000000071, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000072, 7, 'filler-71', 1893713400000, 1893713400000, 0.71, 1893713400000, -6000000000072, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000073, 7, 'filler-72', 1893713400000, 1893713400000, 0.72, 1893713400000, -6000000000073, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000074, 7, 'filler-73', 1893713400000, 1893713400000, 0.73, 1893713400000, -6000000000074, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000075, 7, 'filler-74', 1893713400000, 1893713400000, 0.74, 1893713400000, -6000000000075, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000076, 7, 'filler-75', 1893713400000, 1893713400000, 0.75, 1893713400000, -6000000000076, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000077, 7, 'filler-76', 1893713400000, 1893713400000, 0.76, 1893713400000, -6000000000077, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000078, 7, 'filler-77', 1893713400000, 1893713400000, 0.77, 1893713400000, -6000000000078, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000079, 7, 'filler-78', 1893713400000, 1893713400000, 0.78, 1893713400000, -6000000000079, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000080, 7, 'filler-79', 1893713400000, 1893713400000, 0.79, 1893713400000, -6000000000080, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000081, 7, 'filler-80', 1893713400000, 1893713400000, 0.8, 1893713400000, -6000000000081, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000082, 7, 'filler-81', 1893713400000, 1893713400000, 0.81, 1893713400000, -6000000000082, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000083, 7, 'filler-82', 1893713400000, 1893713400000, 0.82, 1893713400000, -6000000000083, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000084, 7, 'filler-83', 1893713400000, 1893713400000, 0.83, 1893713400000, -6000000000084, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000085, 7, 'filler-84', 1893713400000, 1893713400000, 0.84, 1893713400000, -6000000000085, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000086, 7, 'filler-85', 1893713400000, 1893713400000, 0.85, 1893713400000, -6000000000086, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000087, 7, 'filler-86', 1893713400000, 1893713400000, 0.86, 1893713400000, -6000000000087, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000088, 7, 'filler-87', 1893713400000, 1893713400000, 0.87, 1893713400000, -6000000000088, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000089, 7, 'filler-88', 1893713400000, 1893713400000, 0.88, 1893713400000, -6000000000089, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000090, 7, 'filler-89', 1893713400000, 1893713400000, 0.89, 1893713400000, -6000000000090, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000091, 7, 'filler-90', 1893713400000, 1893713400000, 0.9, 1893713400000, -6000000000091, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000092, 7, 'filler-91', 1893713400000, 1893713400000, 0.91, 1893713400000, -6000000000092, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000093, 7, 'filler-92', 1893713400000, 1893713400000, 0.92, 1893713400000, -6000000000093, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000094, 7, 'filler-93', 1893713400000, 1893713400000, 0.93, 1893713400000, -6000000000094, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000095, 7, 'filler-94', 1893713400000, 1893713400000, 0.94, 1893713400000, -6000000000095, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000096, 7, 'filler-95', 1893713400000, 1893713400000, 0.95, 1893713400000, -6000000000096, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000097, 7, 'filler-96', 1893713400000, 1893713400000, 0.96, 1893713400000, -6000000000097, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000098, 7, 'filler-97', 1893713400000, 1893713400000, 0.97, 1893713400000, -6000000000098, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000099, 7, 'filler-98', 1893713400000, 1893713400000, 0.98, 1893713400000, -6000000000099, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000100, 7, 'filler-99', 1893713400000, 1893713400000, 0.99, 1893713400000, -6000000000100, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000101, 7, 'filler-100', 1893713400000, 1893713400000, 1, 1893713400000, -6000000000101, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000102, 7, 'filler-101', 1893713400000, 1893713400000, 1.01, 1893713400000, -6000000000102, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000103, 7, 'filler-102', 1893713400000, 1893713400000, 1.02, 1893713400000, -6000000000103, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000104, 7, 'filler-103', 1893713400000, 1893713400000, 1.03, 1893713400000, -6000000000104, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000105, 7, 'filler-104', 1893713400000, 1893713400000, 1.04, 1893713400000, -6000000000105, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000106, 7, 'filler-105', 1893713400000, 1893713400000, 1.05, 1893713400000, -6000000000106, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000107, 7, 'filler-106', 1893713400000, 1893713400000, 1.06, 1893713400000, -6000000000107, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000108, 7, 'filler-107', 1893713400000, 1893713400000, 1.07, 1893713400000, -6000000000108, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000109, 7, 'filler-108', 1893713400000, 1893713400000, 1.08, 1893713400000, -6000000000109, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000110, 7, 'filler-109', 1893713400000, 1893713400000, 1.09, 1893713400000, -6000000000110, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000111, 7, 'filler-110', 1893713400000, 1893713400000, 1.1, 1893713400000, -6000000000111, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000112, 7, 'filler-111', 1893713400000, 1893713400000, 1.11, 1893713400000, -6000000000112, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000113, 7, 'filler-112', 1893713400000, 1893713400000, 1.12, 1893713400000, -6000000000113, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000114, 7, 'filler-113', 1893713400000, 1893713400000, 1.13, 1893713400000, -6000000000114, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000115, 7, 'filler-114', 1893713400000, 1893713400000, 1.14, 1893713400000, -6000000000115, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000116, 7, 'filler-115', 1893713400000, 1893713400000, 1.15, 1893713400000, -6000000000116, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000117, 7, 'filler-116', 1893713400000, 1893713400000, 1.16, 1893713400000, -6000000000117, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000118, 7, 'filler-117', 1893713400000, 1893713400000, 1.17, 1893713400000, -6000000000118, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000119, 7, 'filler-118', 1893713400000, 1893713400000, 1.18, 1893713400000, -6000000000119, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000120, 7, 'filler-119', 1893713400000, 1893713400000, 1.19, 1893713400000, -6000000000120, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000121, 7, 'filler-120', 1893713400000, 1893713400000, 1.2, 1893713400000, -6000000000121, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000122, 7, 'filler-121', 1893713400000, 1893713400000, 1.21, 1893713400000, -6000000000122, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000123, 7, 'filler-122', 1893713400000, 1893713400000, 1.22, 1893713400000, -6000000000123, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000124, 7, 'filler-123', 1893713400000, 1893713400000, 1.23, 1893713400000, -6000000000124, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000125, 7, 'filler-124', 1893713400000, 1893713400000, 1.24, 1893713400000, -6000000000125, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000126, 7, 'filler-125', 1893713400000, 1893713400000, 1.25, 1893713400000, -6000000000126, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000127, 7, 'filler-126', 1893713400000, 1893713400000, 1.26, 1893713400000, -6000000000127, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000128, 7, 'filler-127', 1893713400000, 1893713400000, 1.27, 1893713400000, -6000000000128, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000129, 7, 'filler-128', 1893713400000, 1893713400000, 1.28, 1893713400000, -6000000000129, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000130, 7, 'filler-129', 1893713400000, 1893713400000, 1.29, 1893713400000, -6000000000130, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000131, 7, 'filler-130', 1893713400000, 1893713400000, 1.3, 1893713400000, -6000000000131, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000132, 7, 'filler-131', 1893713400000, 1893713400000, 1.31, 1893713400000, -6000000000132, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000133, 7, 'filler-132', 1893713400000, 1893713400000, 1.32, 1893713400000, -6000000000133, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000134, 7, 'filler-133', 1893713400000, 1893713400000, 1.33, 1893713400000, -6000000000134, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000135, 7, 'filler-134', 1893713400000, 1893713400000, 1.34, 1893713400000, -6000000000135, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000136, 7, 'filler-135', 1893713400000, 1893713400000, 1.35, 1893713400000, -6000000000136, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000137, 7, 'filler-136', 1893713400000, 1893713400000, 1.36, 1893713400000, -6000000000137, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000138, 7, 'filler-137', 1893713400000, 1893713400000, 1.37, 1893713400000, -6000000000138, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000139, 7, 'filler-138', 1893713400000, 1893713400000, 1.38, 1893713400000, -6000000000139, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000140, 7, 'filler-139', 1893713400000, 1893713400000, 1.39, 1893713400000, -6000000000140, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000141, 7, 'filler-140', 1893713400000, 1893713400000, 1.4, 1893713400000, -6000000000141, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000142, 7, 'filler-141', 1893713400000, 1893713400000, 1.41, 1893713400000, -6000000000142, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000143, 7, 'filler-142', 1893713400000, 1893713400000, 1.42, 1893713400000, -6000000000143, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000144, 7, 'filler-143', 1893713400000, 1893713400000, 1.43, 1893713400000, -6000000000144, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000145, 7, 'filler-144', 1893713400000, 1893713400000, 1.44, 1893713400000, -6000000000145, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000146, 7, 'filler-145', 1893713400000, 1893713400000, 1.45, 1893713400000, -6000000000146, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000147, 7, 'filler-146', 1893713400000, 1893713400000, 1.46, 1893713400000, -6000000000147, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000148, 7, 'filler-147', 1893713400000, 1893713400000, 1.47, 1893713400000, -6000000000148, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000149, 7, 'filler-148', 1893713400000, 1893713400000, 1.48, 1893713400000, -6000000000149, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000150, 7, 'filler-149', 1893713400000, 1893713400000, 1.49, 1893713400000, -6000000000150, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000151, 7, 'filler-150', 1893713400000, 1893713400000, 1.5, 1893713400000, -6000000000151, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000152, 7, 'filler-151', 1893713400000, 1893713400000, 1.51, 1893713400000, -6000000000152, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000153, 7, 'filler-152', 1893713400000, 1893713400000, 1.52, 1893713400000, -6000000000153, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000154, 7, 'filler-153', 1893713400000, 1893713400000, 1.53, 1893713400000, -6000000000154, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000155, 7, 'filler-154', 1893713400000, 1893713400000, 1.54, 1893713400000, -6000000000155, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000156, 7, 'filler-155', 1893713400000, 1893713400000, 1.55, 1893713400000, -6000000000156, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000157, 7, 'filler-156', 1893713400000, 1893713400000, 1.56, 1893713400000, -6000000000157, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000158, 7, 'filler-157', 1893713400000, 1893713400000, 1.57, 1893713400000, -6000000000158, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000159, 7, 'filler-158', 1893713400000, 1893713400000, 1.58, 1893713400000, -6000000000159, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000160, 7, 'filler-159', 1893713400000, 1893713400000, 1.59, 1893713400000, -6000000000160, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000161, 7, 'filler-160', 1893713400000, 1893713400000, 1.6, 1893713400000, -6000000000161, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000162, 7, 'filler-161', 1893713400000, 1893713400000, 1.61, 1893713400000, -6000000000162, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000163, 7, 'filler-162', 1893713400000, 1893713400000, 1.62, 1893713400000, -6000000000163, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000164, 7, 'filler-163', 1893713400000, 1893713400000, 1.63, 1893713400000, -6000000000164, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000165, 7, 'filler-164', 1893713400000, 1893713400000, 1.64, 1893713400000, -6000000000165, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000166, 7, 'filler-165', 1893713400000, 1893713400000, 1.65, 1893713400000, -6000000000166, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000167, 7, 'filler-166', 1893713400000, 1893713400000, 1.66, 1893713400000, -6000000000167, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000168, 7, 'filler-167', 1893713400000, 1893713400000, 1.67, 1893713400000, -6000000000168, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000169, 7, 'filler-168', 1893713400000, 1893713400000, 1.68, 1893713400000, -6000000000169, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000170, 7, 'filler-169', 1893713400000, 1893713400000, 1.69, 1893713400000, -6000000000170, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000171, 7, 'filler-170', 1893713400000, 1893713400000, 1.7, 1893713400000, -6000000000171, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000172, 7, 'filler-171', 1893713400000, 1893713400000, 1.71, 1893713400000, -6000000000172, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000173, 7, 'filler-172', 1893713400000, 1893713400000, 1.72, 1893713400000, -6000000000173, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000174, 7, 'filler-173', 1893713400000, 1893713400000, 1.73, 1893713400000, -6000000000174, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000175, 7, 'filler-174', 1893713400000, 1893713400000, 1.74, 1893713400000, -6000000000175, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000176, 7, 'filler-175', 1893713400000, 1893713400000, 1.75, 1893713400000, -6000000000176, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000177, 7, 'filler-176', 1893713400000, 1893713400000, 1.76, 1893713400000, -6000000000177, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000178, 7, 'filler-177', 1893713400000, 1893713400000, 1.77, 1893713400000, -6000000000178, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000179, 7, 'filler-178', 1893713400000, 1893713400000, 1.78, 1893713400000, -6000000000179, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000180, 7, 'filler-179', 1893713400000, 1893713400000, 1.79, 1893713400000, -6000000000180, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000181, 7, 'filler-180', 1893713400000, 1893713400000, 1.8, 1893713400000, -6000000000181, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000182, 7, 'filler-181', 1893713400000, 1893713400000, 1.81, 1893713400000, -6000000000182, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000183, 7, 'filler-182', 1893713400000, 1893713400000, 1.82, 1893713400000, -6000000000183, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000184, 7, 'filler-183', 1893713400000, 1893713400000, 1.83, 1893713400000, -6000000000184, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000185, 7, 'filler-184', 1893713400000, 1893713400000, 1.84, 1893713400000, -6000000000185, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000186, 7, 'filler-185', 1893713400000, 1893713400000, 1.85, 1893713400000, -6000000000186, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000187, 7, 'filler-186', 1893713400000, 1893713400000, 1.86, 1893713400000, -6000000000187, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000188, 7, 'filler-187', 1893713400000, 1893713400000, 1.87, 1893713400000, -6000000000188, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000189, 7, 'filler-188', 1893713400000, 1893713400000, 1.88, 1893713400000, -6000000000189, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000190, 7, 'filler-189', 1893713400000, 1893713400000, 1.89, 1893713400000, -6000000000190, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000191, 7, 'filler-190', 1893713400000, 1893713400000, 1.9, 1893713400000, -6000000000191, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000192, 7, 'filler-191', 1893713400000, 1893713400000, 1.91, 1893713400000, -6000000000192, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000193, 7, 'filler-192', 1893713400000, 1893713400000, 1.92, 1893713400000, -6000000000193, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000194, 7, 'filler-193', 1893713400000, 1893713400000, 1.93, 1893713400000, -6000000000194, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000195, 7, 'filler-194', 1893713400000, 1893713400000, 1.94, 1893713400000, -6000000000195, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000196, 7, 'filler-195', 1893713400000, 1893713400000, 1.95, 1893713400000, -6000000000196, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000197, 7, 'filler-196', 1893713400000, 1893713400000, 1.96, 1893713400000, -6000000000197, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000198, 7, 'filler-197', 1893713400000, 1893713400000, 1.97, 1893713400000, -6000000000198, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000199, 7, 'filler-198', 1893713400000, 1893713400000, 1.98, 1893713400000, -6000000000199, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000200, 7, 'filler-199', 1893713400000, 1893713400000, 1.99, 1893713400000, -6000000000200, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000201, 7, 'filler-200', 1893713400000, 1893713400000, 2, 1893713400000, -6000000000201, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000202, 7, 'filler-201', 1893713400000, 1893713400000, 2.01, 1893713400000, -6000000000202, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000203, 7, 'filler-202', 1893713400000, 1893713400000, 2.02, 1893713400000, -6000000000203, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000204, 7, 'filler-203', 1893713400000, 1893713400000, 2.03, 1893713400000, -6000000000204, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000205, 7, 'filler-204', 1893713400000, 1893713400000, 2.04, 1893713400000, -6000000000205, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000206, 7, 'filler-205', 1893713400000, 1893713400000, 2.05, 1893713400000, -6000000000206, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000207, 7, 'filler-206', 1893713400000, 1893713400000, 2.06, 1893713400000, -6000000000207, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000208, 7, 'filler-207', 1893713400000, 1893713400000, 2.07, 1893713400000, -6000000000208, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000209, 7, 'filler-208', 1893713400000, 1893713400000, 2.08, 1893713400000, -6000000000209, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000210, 7, 'filler-209', 1893713400000, 1893713400000, 2.09, 1893713400000, -6000000000210, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000211, 7, 'filler-210', 1893713400000, 1893713400000, 2.1, 1893713400000, -6000000000211, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000212, 7, 'filler-211', 1893713400000, 1893713400000, 2.11, 1893713400000, -6000000000212, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000213, 7, 'filler-212', 1893713400000, 1893713400000, 2.12, 1893713400000, -6000000000213, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000214, 7, 'filler-213', 1893713400000, 1893713400000, 2.13, 1893713400000, -6000000000214, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000215, 7, 'filler-214', 1893713400000, 1893713400000, 2.14, 1893713400000, -6000000000215, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000216, 7, 'filler-215', 1893713400000, 1893713400000, 2.15, 1893713400000, -6000000000216, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000217, 7, 'filler-216', 1893713400000, 1893713400000, 2.16, 1893713400000, -6000000000217, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000218, 7, 'filler-217', 1893713400000, 1893713400000, 2.17, 1893713400000, -6000000000218, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000219, 7, 'filler-218', 1893713400000, 1893713400000, 2.18, 1893713400000, -6000000000219, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000220, 7, 'filler-219', 1893713400000, 1893713400000, 2.19, 1893713400000, -6000000000220, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000221, 7, 'filler-220', 1893713400000, 1893713400000, 2.2, 1893713400000, -6000000000221, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000222, 7, 'filler-221', 1893713400000, 1893713400000, 2.21, 1893713400000, -6000000000222, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000223, 7, 'filler-222', 1893713400000, 1893713400000, 2.22, 1893713400000, -6000000000223, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000224, 7, 'filler-223', 1893713400000, 1893713400000, 2.23, 1893713400000, -6000000000224, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000225, 7, 'filler-224', 1893713400000, 1893713400000, 2.24, 1893713400000, -6000000000225, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000226, 7, 'filler-225', 1893713400000, 1893713400000, 2.25, 1893713400000, -6000000000226, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000227, 7, 'filler-226', 1893713400000, 1893713400000, 2.26, 1893713400000, -6000000000227, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000228, 7, 'filler-227', 1893713400000, 1893713400000, 2.27, 1893713400000, -6000000000228, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000229, 7, 'filler-228', 1893713400000, 1893713400000, 2.28, 1893713400000, -6000000000229, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000230, 7, 'filler-229', 1893713400000, 1893713400000, 2.29, 1893713400000, -6000000000230, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000231, 7, 'filler-230', 1893713400000, 1893713400000, 2.3, 1893713400000, -6000000000231, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000232, 7, 'filler-231', 1893713400000, 1893713400000, 2.31, 1893713400000, -6000000000232, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000233, 7, 'filler-232', 1893713400000, 1893713400000, 2.32, 1893713400000, -6000000000233, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000234, 7, 'filler-233', 1893713400000, 1893713400000, 2.33, 1893713400000, -6000000000234, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000235, 7, 'filler-234', 1893713400000, 1893713400000, 2.34, 1893713400000, -6000000000235, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000236, 7, 'filler-235', 1893713400000, 1893713400000, 2.35, 1893713400000, -6000000000236, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000237, 7, 'filler-236', 1893713400000, 1893713400000, 2.36, 1893713400000, -6000000000237, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000238, 7, 'filler-237', 1893713400000, 1893713400000, 2.37, 1893713400000, -6000000000238, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000239, 7, 'filler-238', 1893713400000, 1893713400000, 2.38, 1893713400000, -6000000000239, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000240, 7, 'filler-239', 1893713400000, 1893713400000, 2.39, 1893713400000, -6000000000240, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000241, 7, 'filler-240', 1893713400000, 1893713400000, 2.4, 1893713400000, -6000000000241, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000242, 7, 'filler-241', 1893713400000, 1893713400000, 2.41, 1893713400000, -6000000000242, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000243, 7, 'filler-242', 1893713400000, 1893713400000, 2.42, 1893713400000, -6000000000243, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000244, 7, 'filler-243', 1893713400000, 1893713400000, 2.43, 1893713400000, -6000000000244, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000245, 7, 'filler-244', 1893713400000, 1893713400000, 2.44, 1893713400000, -6000000000245, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000246, 7, 'filler-245', 1893713400000, 1893713400000, 2.45, 1893713400000, -6000000000246, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000247, 7, 'filler-246', 1893713400000, 1893713400000, 2.46, 1893713400000, -6000000000247, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000248, 7, 'filler-247', 1893713400000, 1893713400000, 2.47, 1893713400000, -6000000000248, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000249, 7, 'filler-248', 1893713400000, 1893713400000, 2.48, 1893713400000, -6000000000249, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000250, 7, 'filler-249', 1893713400000, 1893713400000, 2.49, 1893713400000, -6000000000250, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000251, 7, 'filler-250', 1893713400000, 1893713400000, 2.5, 1893713400000, -6000000000251, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000252, 7, 'filler-251', 1893713400000, 1893713400000, 2.51, 1893713400000, -6000000000252, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000253, 7, 'filler-252', 1893713400000, 1893713400000, 2.52, 1893713400000, -6000000000253, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000254, 7, 'filler-253', 1893713400000, 1893713400000, 2.53, 1893713400000, -6000000000254, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000255, 7, 'filler-254', 1893713400000, 1893713400000, 2.54, 1893713400000, -6000000000255, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000256, 7, 'filler-255', 1893713400000, 1893713400000, 2.55, 1893713400000, -6000000000256, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000257, 7, 'filler-256', 1893713400000, 1893713400000, 2.56, 1893713400000, -6000000000257, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000258, 7, 'filler-257', 1893713400000, 1893713400000, 2.57, 1893713400000, -6000000000258, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000259, 7, 'filler-258', 1893713400000, 1893713400000, 2.58, 1893713400000, -6000000000259, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000260, 7, 'filler-259', 1893713400000, 1893713400000, 2.59, 1893713400000, -6000000000260, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000261, 7, 'filler-260', 1893713400000, 1893713400000, 2.6, 1893713400000, -6000000000261, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000262, 7, 'filler-261', 1893713400000, 1893713400000, 2.61, 1893713400000, -6000000000262, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000263, 7, 'filler-262', 1893713400000, 1893713400000, 2.62, 1893713400000, -6000000000263, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000264, 7, 'filler-263', 1893713400000, 1893713400000, 2.63, 1893713400000, -6000000000264, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000265, 7, 'filler-264', 1893713400000, 1893713400000, 2.64, 1893713400000, -6000000000265, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000266, 7, 'filler-265', 1893713400000, 1893713400000, 2.65, 1893713400000, -6000000000266, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000267, 7, 'filler-266', 1893713400000, 1893713400000, 2.66, 1893713400000, -6000000000267, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000268, 7, 'filler-267', 1893713400000, 1893713400000, 2.67, 1893713400000, -6000000000268, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000269, 7, 'filler-268', 1893713400000, 1893713400000, 2.68, 1893713400000, -6000000000269, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000270, 7, 'filler-269', 1893713400000, 1893713400000, 2.69, 1893713400000, -6000000000270, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000271, 7, 'filler-270', 1893713400000, 1893713400000, 2.7, 1893713400000, -6000000000271, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000272, 7, 'filler-271', 1893713400000, 1893713400000, 2.71, 1893713400000, -6000000000272, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000273, 7, 'filler-272', 1893713400000, 1893713400000, 2.72, 1893713400000, -6000000000273, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000274, 7, 'filler-273', 1893713400000, 1893713400000, 2.73, 1893713400000, -6000000000274, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000275, 7, 'filler-274', 1893713400000, 1893713400000, 2.74, 1893713400000, -6000000000275, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000276, 7, 'filler-275', 1893713400000, 1893713400000, 2.75, 1893713400000, -6000000000276, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000277, 7, 'filler-276', 1893713400000, 1893713400000, 2.76, 1893713400000, -6000000000277, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000278, 7, 'filler-277', 1893713400000, 1893713400000, 2.77, 1893713400000, -6000000000278, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000279, 7, 'filler-278', 1893713400000, 1893713400000, 2.78, 1893713400000, -6000000000279, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000280, 7, 'filler-279', 1893713400000, 1893713400000, 2.79, 1893713400000, -6000000000280, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000281, 7, 'filler-280', 1893713400000, 1893713400000, 2.8, 1893713400000, -6000000000281, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000282, 7, 'filler-281', 1893713400000, 1893713400000, 2.81, 1893713400000, -6000000000282, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000283, 7, 'filler-282', 1893713400000, 1893713400000, 2.82, 1893713400000, -6000000000283, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000284, 7, 'filler-283', 1893713400000, 1893713400000, 2.83, 1893713400000, -6000000000284, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000285, 7, 'filler-284', 1893713400000, 1893713400000, 2.84, 1893713400000, -6000000000285, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000286, 7, 'filler-285', 1893713400000, 1893713400000, 2.85, 1893713400000, -6000000000286, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000287, 7, 'filler-286', 1893713400000, 1893713400000, 2.86, 1893713400000, -6000000000287, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000288, 7, 'filler-287', 1893713400000, 1893713400000, 2.87, 1893713400000, -6000000000288, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000289, 7, 'filler-288', 1893713400000, 1893713400000, 2.88, 1893713400000, -6000000000289, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000290, 7, 'filler-289', 1893713400000, 1893713400000, 2.89, 1893713400000, -6000000000290, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000291, 7, 'filler-290', 1893713400000, 1893713400000, 2.9, 1893713400000, -6000000000291, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000292, 7, 'filler-291', 1893713400000, 1893713400000, 2.91, 1893713400000, -6000000000292, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000293, 7, 'filler-292', 1893713400000, 1893713400000, 2.92, 1893713400000, -6000000000293, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000294, 7, 'filler-293', 1893713400000, 1893713400000, 2.93, 1893713400000, -6000000000294, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000295, 7, 'filler-294', 1893713400000, 1893713400000, 2.94, 1893713400000, -6000000000295, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000296, 7, 'filler-295', 1893713400000, 1893713400000, 2.95, 1893713400000, -6000000000296, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000297, 7, 'filler-296', 1893713400000, 1893713400000, 2.96, 1893713400000, -6000000000297, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000298, 7, 'filler-297', 1893713400000, 1893713400000, 2.97, 1893713400000, -6000000000298, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000299, 7, 'filler-298', 1893713400000, 1893713400000, 2.98, 1893713400000, -6000000000299, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000300, 7, 'filler-299', 1893713400000, 1893713400000, 2.99, 1893713400000, -6000000000300, false, '["tech/misc"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000301, 7, 'phone-0', 1893713400000, 1893713400000, 6, 1893713400000, -6000000000301, false, '["tech/gadgets"]', NULL, NULL, 'shop', 'phone', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000302, 7, 'essay-0', 1893713400000, 1893713400000, 2, 1893713400000, -6000000000302, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000303, 7, 'recipe-0', 1893713400000, 1893713400000, 1, 1893713400000, -6000000000303, false, '["tech"]', 'A robot makes creme', '{"title":"A robot makes creme"}', NULL, NULL, ' a robot makes creme ', NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000304, 7, 'phone-1', 1893713400000, 1893713400000, 6.1, 1893713400000, -6000000000304, false, '["tech/gadgets"]', NULL, NULL, 'shop', 'phone', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000305, 7, 'essay-1', 1893713400000, 1893713400000, 2.1, 1893713400000, -6000000000305, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000306, 7, 'recipe-1', 1893713400000, 1893713400000, 1.1, 1893713400000, -6000000000306, false, '["tech"]', 'A robot makes creme', '{"title":"A robot makes creme"}', NULL, NULL, ' a robot makes creme ', NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000307, 7, 'phone-2', 1893713400000, 1893713400000, 6.2, 1893713400000, -6000000000307, false, '["tech/gadgets"]', NULL, NULL, 'shop', 'phone', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000308, 7, 'essay-2', 1893713400000, 1893713400000, 2.2, 1893713400000, -6000000000308, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000309, 7, 'recipe-2', 1893713400000, 1893713400000, 1.2, 1893713400000, -6000000000309, false, '["tech"]', 'A robot makes creme', '{"title":"A robot makes creme"}', NULL, NULL, ' a robot makes creme ', NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000310, 7, 'phone-3', 1893713400000, 1893713400000, 6.3, 1893713400000, -6000000000310, false, '["tech/gadgets"]', NULL, NULL, 'shop', 'phone', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000311, 7, 'essay-3', 1893713400000, 1893713400000, 2.3, 1893713400000, -6000000000311, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000312, 7, 'recipe-3', 1893713400000, 1893713400000, 1.3, 1893713400000, -6000000000312, false, '["tech"]', 'A robot makes creme', '{"title":"A robot makes creme"}', NULL, NULL, ' a robot makes creme ', NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000313, 7, 'phone-4', 1893713400000, 1893713400000, 6.4, 1893713400000, -6000000000313, false, '["tech/gadgets"]', NULL, NULL, 'shop', 'phone', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000314, 7, 'essay-4', 1893713400000, 1893713400000, 2.4, 1893713400000, -6000000000314, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000315, 7, 'recipe-4', 1893713400000, 1893713400000, 1.4, 1893713400000, -6000000000315, false, '["tech"]', 'A robot makes creme', '{"title":"A robot makes creme"}', NULL, NULL, ' a robot makes creme ', NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000317, 7, 'launch', 1893722400000, 1893713400000, 8, 1893722400000, -6000000000317, false, '["tech"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (6000000000316, 7, 'offer', 1893713400000, 1893713400000, 9, 1893713400000, -6000000000316, false, '["tech"]', 'One coupon for all', '{"title":"One coupon for all"}', NULL, NULL, ' one coupon for all ', 1893713400000, 6000000000318);
INSERT INTO newsdb.items VALUES (6000000000319, 7, 'late essay', 1893715200000, 1893715200000, 3, 1893715200000, -6000000000319, false, '["tech"]', NULL, NULL, 'small blog', NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000001, 8, 'limit-first', 1893713400000, 1893713400000, 5, 1893713400000, -7000000000001, false, '["limit"]', NULL, NULL, NULL, 'limit', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000002, 8, 'full-first', 1893713400000, 1893713400000, 5, 1893713400000, -7000000000002, false, '["full"]', NULL, NULL, NULL, 'full', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000003, 8, 'rank-first', 1893713400000, 1893713400000, 5, 1893713400000, -7000000000003, false, '["rank"]', NULL, NULL, NULL, 'rank', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000004, 8, 'late-first', 1893713400000, 1893713400000, 5, 1893713400000, -7000000000004, false, '["late"]', NULL, NULL, NULL, 'late', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000005, 8, 'dead-first', 1893713400000, 1893713400000, 5, 1893713400000, -7000000000005, false, '["dead"]', NULL, NULL, NULL, 'dead', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000006, 8, 'rank-second', 1893713400000, 1893713400000, 1, 1893713400000, -7000000000006, false, '["rank"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000007, 8, 'late-other', 1893713400000, 1893713400000, 1, 1893713400000, -7000000000007, false, '["late"]', NULL, NULL, NULL, 'other', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000008, 8, 'limit-second', 1893713460000, 1893713460000, 0, 1893713460000, -7000000000008, false, '["limit"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (7000000000009, 8, 'full-second', 1893713460000, 1893713460000, 0, 1893713460000, -7000000000009, false, '["full"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (8000000000001, 9, '2e20f358d51f1bd7', 1893709800000, 1893713400000, 0.25, 1893709800000, -8000000000001, false, '[]', 'ferry', '{"id":"ferry","title":"ferry","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/ferry"}],"link":"https://pebble.example/ferry","published":"Thu, 03 Jan 2030 22:30:00 +0000","summary":"Points: 40","url":"https://pebble.example/ferry","feed":"Pebble Bay News","feed_key":"baeb54d0fd88cbd9","signal":{"name":"popularity","fraction":0.25,"base":0,"count":40,"per_day":3.0,"sources":1}}', 'link site', 'story-d73aa5655dc513b1', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (8000000000002, 9, 'bb21411477340537', 1893709800000, 1893713400000, 0.1, 1893709800000, -8000000000002, false, '[]', 'harbour', '{"id":"harbour","title":"harbour","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/harbour"}],"link":"https://pebble.example/harbour","published":"Thu, 03 Jan 2030 22:30:00 +0000","summary":"Points: 5","url":"https://pebble.example/harbour","feed":"Pebble Bay News","feed_key":"baeb54d0fd88cbd9","signal":{"name":"rarity","fraction":0.1,"base":0,"count":5,"per_day":9.0,"sources":1}}', 'link site', 'story-546c107b2a6f5e58', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (8000000000003, 9, 'd0d4dd007938524c', 1893709800000, 1893713400000, 0.14, 1893709800000, -8000000000003, false, '[]', 'lighthouse', '{"id":"lighthouse","title":"lighthouse","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/lighthouse"}],"link":"https://pebble.example/lighthouse","published":"Thu, 03 Jan 2030 22:30:00 +0000","summary":"Points: 12","url":"https://pebble.example/lighthouse","feed":"Pebble Bay News","feed_key":"baeb54d0fd88cbd9","signal":{"name":"popularity","fraction":0.14,"base":0,"count":12,"per_day":6.0,"sources":1}}', 'link site', 'story-21469cffc9f0e4f5', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (8000000000004, 9, 'c91bc7b0e9fdd035', 1893709800000, 1893713400000, 0, 1893709800000, -8000000000004, false, '[]', 'post', '{"id":"post","title":"post","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/post"}],"link":"https://pebble.example/post","published":"Thu, 03 Jan 2030 22:30:00 +0000","url":"https://pebble.example/post","feed":"Pebble Bay News","feed_key":"dca5e428db69d217"}', 'site.example', 'story-ff9e8729b07391a9', NULL, NULL, NULL);
INSERT INTO newsdb.items VALUES (8000000000005, 9, '53f700068b71d978', 1893709800000, 1893713400000, 0.5, 1893709800000, -8000000000005, false, '[]', 'found', '{"id":"found","title":"found","links":[{"rel":"alternate","type":"text/html","href":"https://pebble.example/found"}],"link":"https://pebble.example/found","published":"Thu, 03 Jan 2030 22:30:00 +0000","url":"https://pebble.example/found","feed":"Pebble Bay News","feed_key":"0de013ba472a2258","signal":{"name":"rarity","fraction":0.5,"base":0,"count":0,"per_day":1.0,"sources":1}}', 'lost.example', 'story-832f73352954d69e', NULL, NULL, NULL);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000013, 3000000000005, 3000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000014, 3000000000005, 3000000000014, 1893715200000);
INSERT INTO newsdb.newsdb_backlog VALUES (3000000000015, 3000000000005, 3000000000015, 1893715200000);
INSERT INTO newsdb.newsdb_departed VALUES (7000000000006, 8, 7000000000000);
INSERT INTO newsdb.newsdb_feed_ids VALUES ('feeds', 'efb1dcda2eebe1f8', '["0dc24062214f42a9","0f542d8396c81006","729eb16a733689ad","84e23e248642cffc","a29127a6635dcf4f","cac86471d7489f3c"]', '["4c71790261e80492","6dd7fe7d8531b353","8a3966b19d1b82ee","d9f979b5c815ea5b","f344321b8e6f99ba","f613966cb505ad9f"]', '[["729eb16a733689ad",1862181000,0],["f344321b8e6f99ba",1893716700,0]]');
INSERT INTO newsdb.newsdb_feed_ids VALUES ('feeds', '064f841fbca515dc', '[]', '["1ff7e7de621ad8ee","42cff037e9a1a26d","4723d03e9188d78a","4ec838bd7e0d5bd4","ae2c00d724d99d54","d3b6f45cf1f7423b"]', '[["42cff037e9a1a26d",1893717000,0]]');
INSERT INTO newsdb.newsdb_feed_ids VALUES ('signals', 'baeb54d0fd88cbd9', '[]', '["0168acd3658e4955","117b128313338448","2ae1c4d6a17dd0f7","2bc850c89c999ddb","2e20f358d51f1bd7","2e586f722be1058e","41f086de577d1a56","4305fae975ecee9c","5415057400d1b210","6218bc6ba48e130f","6bd13372414c7ec2","7589b114e02fd54f","7725e8dfa8a0cbf0","bb21411477340537","c1ad12b8c75223ca","d0d4dd007938524c","e56f4828eae8861e","fffad147cb03022a"]', '[["2e20f358d51f1bd7",1893709800,40],["bb21411477340537",1893709800,5],["d0d4dd007938524c",1893709800,12]]');
INSERT INTO newsdb.newsdb_feed_ids VALUES ('signals', 'dca5e428db69d217', '[]', '["1c0227fe85d133d0","61e1292adfa3d506","8b673e1b947b44b4","c3b54a7869aa49b9","c91bc7b0e9fdd035","e66539d183faf869"]', '[["c91bc7b0e9fdd035",1893709800,0]]');
INSERT INTO newsdb.newsdb_feed_ids VALUES ('signals', '0de013ba472a2258', '[]', '["53f700068b71d978","5bf948972bbe5e64","8775d3d47b59fff4","9ba988a0fac7fe35","a9613fda8f35498c","de91065aa66ca389"]', '[["53f700068b71d978",1893709800,0]]');
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', '314126b0ab64f26c', 'http://pebble.example/broken.xml', NULL, NULL, '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 1, NULL, NULL, NULL, 0, 0, 1, 503, 'answered HTTP 503 Service Unavailable', 1893717600000, 1893717000000, 1893717000000, NULL, 0, 0, 0, NULL);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', 'b180a66b19e89bca', 'http://gone.example/', NULL, NULL, '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 1, NULL, NULL, NULL, 0, 0, 1, 410, 'answered HTTP 410 Gone', NULL, 1893713400000, 1893713400000, NULL, 1, 1, 0, NULL);
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', 'efb1dcda2eebe1f8', 'http://pebble.example/feed.xml', NULL, 'Pebble Bay News', '{"topics": ["bay"], "score": 2, "boosts": {"today": 3}, "stories": "copies", "revise": true, "backlog": false, "signals": true, "source": null, "sets_score": true, "sets_topics": true}', 2, '{"sender": "efb1dcda2eebe1f8", "etag": "\"33aa20db\"", "last_modified": null, "digest": "40cdf38b280b200ca3be2ec026af6728", "received_ms": 1893717000000}', 1893717000000, 1893717000000, 1, 1, 0, 200, NULL, NULL, NULL, 1893717000000, NULL, 0, 0, 0, 0.03);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', 'baeb54d0fd88cbd9', 'http://links.example/', NULL, 'Pebble Bay News', '{"topics": [], "score": 0, "boosts": {}, "stories": "related", "revise": false, "backlog": false, "signals": true, "source": "link site", "sets_score": false, "sets_topics": false}', 2, '{"sender": "baeb54d0fd88cbd9", "etag": "\"5f02da97\"", "last_modified": null, "digest": "ccef693daeff3bf6baa5dc430c9554e0", "received_ms": 1893713400000}', 1893713400000, 1893713400000, 3, 0, 0, 200, NULL, NULL, NULL, 1893713400000, NULL, 0, 0, 0, 9);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', '0de013ba472a2258', 'http://lost.example/', 'http://lost.example/new', 'Pebble Bay News', '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 3, '{"sender": "db637f78c1fbd65a", "etag": "\"ae40a108\"", "last_modified": null, "digest": "e1e6a20861ab26af0cfe84dca381ee9c", "received_ms": 1893713400000}', 1893713400000, 1893713400000, 1, 0, 1, 404, 'answered HTTP 404 Not Found', NULL, 1893715200000, 1893715200000, NULL, 0, 0, 0, 1);
INSERT INTO newsdb.newsdb_feeds VALUES ('feeds', '064f841fbca515dc', 'http://pebble.example/moved.xml', 'http://pebble.example/moved.xml.new', 'Moved', '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 2, '{"sender": "7f2d0b5ffc4f934a", "etag": "\"d23bf46b\"", "last_modified": null, "digest": "f82a18096bb519812aa180ca9604d3a4", "received_ms": 1893717000000}', 1893717000000, 1893717000000, 1, 0, 0, 200, NULL, NULL, NULL, 1893717000000, NULL, 0, 0, 0, 1);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', '616e8cb22e0256cb', 'http://busy.example/', NULL, NULL, '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 1, NULL, NULL, NULL, 0, 0, 1, 429, 'answered HTTP 429 Too Many Requests', 1893720600000, 1893713400000, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', 'bb6cd2171e1b7949', 'http://empty.example/', NULL, NULL, '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": true, "source": null, "sets_score": false, "sets_topics": false}', 2, '{"sender": "bb6cd2171e1b7949", "etag": "\"943a60ee\"", "last_modified": null, "digest": "4ed7b144ff214c9f42930aa89c65ecd4", "received_ms": 1893713400000}', 1893713400000, NULL, 0, 0, 0, 200, NULL, NULL, NULL, 1893713400000, 1893713400000, 0, 0, 0, NULL);
INSERT INTO newsdb.newsdb_feeds VALUES ('signals', 'dca5e428db69d217', 'http://site.example/', 'http://site.example/feed', 'Pebble Bay News', '{"topics": [], "score": 0, "boosts": {}, "stories": "copies", "revise": false, "backlog": false, "signals": false, "source": null, "sets_score": false, "sets_topics": false}', 2, '{"sender": "10035b739e0694f4", "etag": "\"b4bbd7c1\"", "last_modified": null, "digest": "8e07da8db3a5710941d9cb073b1c4497", "received_ms": 1893713400000}', 1893713400000, 1893713400000, 1, 0, 0, 200, NULL, NULL, NULL, 1893713400000, NULL, 0, 0, 1, 1);
INSERT INTO newsdb.newsdb_freed_stories VALUES (7000000000004, 'late', 1893714660000);
INSERT INTO newsdb.newsdb_freed_stories VALUES (7000000000004, 'other', 1893714660000);
INSERT INTO newsdb.newsdb_holds VALUES (2000000000002, 1893715800000, 1893719400000, NULL, NULL, NULL, NULL, 2000000000021, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (2000000000003, 1893715800000, NULL, 1893780900001, NULL, NULL, NULL, 2000000000022, 2000000000022, 0);
INSERT INTO newsdb.newsdb_holds VALUES (2000000000002, 1893717000000, 1893719400000, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (3000000000005, 1893715200000, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO newsdb.newsdb_holds VALUES (3000000000009, 1893715200000, 1893715260000, NULL, 1893801600001, NULL, NULL, 3000000000170, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (3000000000009, 1893715320000, 1893715380000, NULL, 1893801720001, NULL, NULL, 3000000000171, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (3000000000009, 1893717000000, NULL, 1893720600000, 1893720600000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (5000000000001, 1893713400000, NULL, NULL, NULL, 1893799800000, NULL, NULL, NULL, 5000000000067);
INSERT INTO newsdb.newsdb_holds VALUES (5000000000002, 1893713400000, NULL, NULL, NULL, 1893799800000, NULL, NULL, NULL, 5000000000067);
INSERT INTO newsdb.newsdb_holds VALUES (5000000000001, 1893713460000, NULL, NULL, NULL, 1893799800000, NULL, NULL, NULL, 5000000000073);
INSERT INTO newsdb.newsdb_holds VALUES (5000000000002, 1893713460000, NULL, NULL, NULL, 1893799800000, NULL, NULL, NULL, 5000000000073);
INSERT INTO newsdb.newsdb_holds VALUES (6000000000002, 1893713400000, 1893717000000, NULL, NULL, NULL, NULL, 6000000000317, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (6000000000003, 1893713400000, 1893717000000, NULL, NULL, NULL, NULL, 6000000000317, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (6000000000004, 1893713400000, 1893717000000, NULL, NULL, NULL, NULL, 6000000000317, 0, 0);
INSERT INTO newsdb.newsdb_holds VALUES (6000000000001, 1893713400000, 1893717000000, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO newsdb.newsdb_holds VALUES (7000000000004, 1893713400000, 1893717000000, 1893714000001, 1893714000001, NULL, NULL, 7000000000007, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (7000000000001, 1893713400000, 1893799800000, NULL, NULL, NULL, NULL, 7000000000007, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (7000000000003, 1893713400000, 1893799800000, NULL, NULL, NULL, NULL, 7000000000007, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (7000000000002, 1893713400000, NULL, 1893724200000, NULL, NULL, NULL, 7000000000007, 7000000000007, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (7000000000004, 1893714660000, 1893717000000, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.newsdb_holds VALUES (8000000000001, 1893715200000, 1893718800000, NULL, NULL, NULL, NULL, 8000000000005, NULL, NULL);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000005, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000007, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000008, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/a', 2000000000009, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000012, 1893715500000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'desk/b', 2000000000015, 1893726000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000016, 1893694500000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000017, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000018, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000019, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000020, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/bonds', 2000000000021, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000022, 1893715800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'markets/fx', 2000000000023, 1893724200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (3, 'sport', 2000000000024, 1893717000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/dairy', 3000000000001, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000001, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/sweet', 3000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000002, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/drink', 3000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000003, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/meat', 3000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000004, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/fruit', 3000000000005, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'food/fruit', 3000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'local', 3000000000006, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'court', 3000000000007, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'court', 3000000000008, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000013, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000014, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'port', 3000000000015, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'storm', 3000000000016, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'storm', 3000000000017, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000018, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000019, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000020, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000021, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000022, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000023, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000024, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000025, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000026, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000027, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000028, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000029, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000030, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000031, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000032, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000033, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000034, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000035, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000036, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000037, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000038, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000039, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000040, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000041, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000042, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000043, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000044, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000045, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000046, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000047, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000048, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000049, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000050, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000051, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000052, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000053, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000054, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000055, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000056, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000057, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000058, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000059, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000060, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000061, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000062, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000063, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000064, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000065, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000066, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000067, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000068, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000069, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000070, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000071, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000072, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000073, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000074, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000075, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000076, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000077, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000078, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000079, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000080, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000081, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000082, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000083, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000084, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000085, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000086, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000087, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000088, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000089, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000090, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000091, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000092, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000093, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000094, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000095, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000096, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000097, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000098, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000099, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000100, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000101, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000102, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000103, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000104, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000105, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000106, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000107, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000108, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000109, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000110, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000111, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000112, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000113, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000114, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000115, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000116, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000117, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000118, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000119, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000120, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000121, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000122, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000123, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000124, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000125, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000126, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000127, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000128, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000129, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000130, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000131, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000132, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000133, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000134, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000135, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000136, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000137, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000138, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000139, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000140, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000141, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000142, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000143, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000144, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000145, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000146, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000147, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000148, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000149, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000150, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000151, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000152, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000153, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000154, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000155, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000156, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000157, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000158, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000159, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000160, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000161, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000162, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000163, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000164, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000165, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000166, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000167, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000168, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'town', 3000000000169, 1893722400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'grid', 3000000000170, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (4, 'grid', 3000000000171, 1893715320000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000001, 1893699000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000002, 1893695400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000003, 1893691800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000004, 1893688200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000005, 1893684600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000006, 1893681000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000007, 1893677400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000008, 1893673800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000009, 1893670200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000010, 1893666600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000011, 1893663000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000012, 1893659400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000013, 1893655800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000014, 1893652200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000015, 1893648600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000016, 1893645000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000017, 1893641400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000018, 1893637800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000019, 1893634200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000020, 1893630600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000021, 1893627000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000022, 1893623400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000023, 1893619800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000024, 1893616200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000025, 1893612600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000026, 1893609000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000027, 1893605400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000028, 1893601800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000029, 1893598200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000030, 1893594600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000031, 1893591000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000032, 1893587400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000033, 1893583800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000034, 1893580200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000035, 1893576600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000036, 1893573000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000037, 1893569400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000038, 1893565800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000039, 1893562200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000040, 1893558600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000041, 1893555000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000042, 1893551400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000043, 1893547800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000044, 1893544200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000045, 1893540600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000046, 1893537000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000047, 1893533400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000048, 1893529800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000049, 1893526200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000050, 1893522600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000051, 1893519000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000052, 1893515400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000053, 1893511800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000054, 1893508200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000055, 1893504600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000056, 1893501000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000057, 1893497400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000058, 1893493800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000059, 1893490200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000060, 1893486600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000061, 1893483000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000062, 1893479400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000063, 1893475800000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000064, 1893472200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000065, 1893468600000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000066, 1893465000000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000067, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000068, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000069, 1893703260000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000070, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000071, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000072, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (6, 'quakes', 5000000000073, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000001, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000002, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000003, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000004, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000005, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000006, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000007, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000008, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000009, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000010, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000011, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000012, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000013, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000014, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000015, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000016, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000017, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000018, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000019, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000020, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000021, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000022, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000023, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000024, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000025, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000026, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000027, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000028, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000029, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000030, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000031, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000032, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000033, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000034, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000035, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000036, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000037, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000038, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000039, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000040, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000041, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000042, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000043, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000044, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000045, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000046, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000047, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000048, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000049, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000050, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000051, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000052, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000053, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000054, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000055, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000056, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000057, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000058, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000059, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000060, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000061, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000062, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000063, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000064, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000065, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000066, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000067, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000068, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000069, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000070, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000071, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000072, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000073, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000074, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000075, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000076, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000077, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000078, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000079, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000080, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000081, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000082, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000083, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000084, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000085, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000086, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000087, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000088, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000089, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000090, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000091, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000092, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000093, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000094, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000095, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000096, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000097, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000098, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000099, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000100, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000101, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000102, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000103, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000104, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000105, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000106, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000107, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000108, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000109, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000110, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000111, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000112, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000113, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000114, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000115, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000116, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000117, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000118, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000119, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000120, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000121, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000122, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000123, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000124, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000125, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000126, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000127, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000128, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000129, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000130, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000131, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000132, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000133, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000134, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000135, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000136, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000137, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000138, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000139, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000140, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000141, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000142, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000143, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000144, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000145, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000146, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000147, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000148, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000149, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000150, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000151, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000152, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000153, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000154, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000155, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000156, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000157, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000158, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000159, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000160, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000161, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000162, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000163, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000164, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000165, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000166, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000167, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000168, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000169, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000170, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000171, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000172, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000173, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000174, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000175, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000176, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000177, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000178, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000179, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000180, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000181, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000182, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000183, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000184, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000185, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000186, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000187, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000188, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000189, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000190, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000191, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000192, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000193, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000194, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000195, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000196, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000197, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000198, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000199, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000200, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000201, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000202, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000203, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000204, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000205, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000206, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000207, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000208, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000209, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000210, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000211, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000212, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000213, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000214, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000215, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000216, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000217, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000218, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000219, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000220, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000221, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000222, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000223, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000224, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000225, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000226, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000227, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000228, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000229, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000230, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000231, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000232, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000233, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000234, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000235, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000236, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000237, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000238, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000239, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000240, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000241, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000242, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000243, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000244, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000245, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000246, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000247, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000248, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000249, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000250, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000251, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000252, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000253, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000254, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000255, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000256, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000257, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000258, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000259, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000260, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000261, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000262, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000263, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000264, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000265, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000266, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000267, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000268, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000269, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000270, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000271, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000272, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000273, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000274, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000275, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000276, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000277, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000278, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000279, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000280, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000281, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000282, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000283, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000284, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000285, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000286, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000287, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000288, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000289, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000290, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000291, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000292, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000293, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000294, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000295, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000296, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000297, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000298, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000299, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/misc', 6000000000300, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/gadgets', 6000000000301, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000302, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000303, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/gadgets', 6000000000304, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000305, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000306, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/gadgets', 6000000000307, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000308, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000309, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/gadgets', 6000000000310, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000311, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000312, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech/gadgets', 6000000000313, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000314, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000315, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000317, 1893722400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000316, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (7, 'tech', 6000000000319, 1893715200000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'limit', 7000000000001, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'full', 7000000000002, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'rank', 7000000000003, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'late', 7000000000004, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'dead', 7000000000005, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'rank', 7000000000006, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'late', 7000000000007, 1893713400000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'limit', 7000000000008, 1893713460000);
INSERT INTO newsdb.newsdb_item_topics VALUES (8, 'full', 7000000000009, 1893713460000);
INSERT INTO newsdb.newsdb_parked_sources VALUES (3000000000008, 'loud', 240, 1893715200000, -3000000000158);
INSERT INTO newsdb.newsdb_past_rules VALUES (2000000000003, 1, 3, '["*"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715800000, 2000000000022, 1893715800000, 2000000000022);
INSERT INTO newsdb.newsdb_past_rules VALUES (3000000000001, 1, 4, '["food/*"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["Gruyère"]', 1050516801889265326, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 3000000000000, 1893715200000, 3000000000001);
INSERT INTO newsdb.newsdb_past_rules VALUES (3000000000005, 1, 4, '["port"]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 3000000000012, 1893715200000, 3000000000015);
INSERT INTO newsdb.newsdb_past_rules VALUES (6000000000004, 1, 7, '["tech/*"]', NULL, 9, 86400000, '["9/d","1/h"]', '{"86400000":9,"3600000":1}', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, '{"tech/gadgets":-2}', '{"small blog":3.5}', '{"Crème":4}', '{" creme ":4}', true, true, 172800000, true, 1893713400000, 6000000000300, 1893713400000, 6000000000300);
INSERT INTO newsdb.newsdb_past_rules VALUES (6000000000001, 1, 7, '["tech/*"]', NULL, 3, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["coupon"]', 828493117945957329, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"tech/gadgets":-2}', '{"small blog":3.5}', '{"Crème":4}', '{" creme ":4}', NULL, true, 86400000, true, 1893713400000, 6000000000300, 1893713400000, 6000000000318);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 1, 1893715200000, -2000000000002, 2000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56436, 7, 1893694500000, -2000000000016, 2000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 2, 1893715800000, -2000000000017, 2000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 3, 1893715800000, -2000000000018, 2000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 4, 1893715800000, -2000000000019, 2000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 5, 1893715800000, -2000000000020, 2000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 6, 1893715800000, -2000000000021, 2000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 9, 1893715800000, -2000000000022, 2000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 2, 1893715800000, -2000000000017, 2000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 3, 1893715800000, -2000000000018, 2000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 4, 1893715800000, -2000000000019, 2000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 5, 1893715800000, -2000000000020, 2000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 6, 1893715800000, -2000000000021, 2000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 1, 1893715200000, -2000000000002, 2000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 7, 1893694500000, -2000000000016, 2000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 9, 1893715800000, -2000000000022, 2000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000001, 56437, 8, 1893724200000, -2000000000023, 2000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000002, 14109, 8, 1893724200000, -2000000000023, 2000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (2000000000004, 14109, 0.30000000000000004, 1893717000000, -2000000000024, 2000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 0, 1893715200000, -3000000000001, 3000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 1, 1893715200000, -3000000000002, 3000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 2, 1893715200000, -3000000000003, 3000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 3, 1893715200000, -3000000000004, 3000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 4, 1893715200000, -3000000000005, 3000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000001, 14109, 9, 1893715200000, -3000000000006, 3000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 0, 1893715200000, -3000000000013, 3000000000013);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 1, 1893715200000, -3000000000014, 3000000000014);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000002, 14109, 2, 1893715200000, -3000000000015, 3000000000015);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000003, 14109, 1, 1893715200000, -3000000000016, 3000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000003, 14109, 2, 1893715200000, -3000000000017, 3000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 100, 1893715200000, -3000000000018, 3000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 101, 1893715200000, -3000000000019, 3000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 102, 1893715200000, -3000000000020, 3000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 103, 1893715200000, -3000000000021, 3000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 104, 1893715200000, -3000000000022, 3000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 105, 1893715200000, -3000000000023, 3000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 106, 1893715200000, -3000000000024, 3000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 107, 1893715200000, -3000000000025, 3000000000025);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 108, 1893715200000, -3000000000026, 3000000000026);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 109, 1893715200000, -3000000000027, 3000000000027);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 110, 1893715200000, -3000000000028, 3000000000028);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 111, 1893715200000, -3000000000029, 3000000000029);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 112, 1893715200000, -3000000000030, 3000000000030);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 113, 1893715200000, -3000000000031, 3000000000031);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 114, 1893715200000, -3000000000032, 3000000000032);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 115, 1893715200000, -3000000000033, 3000000000033);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 116, 1893715200000, -3000000000034, 3000000000034);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 117, 1893715200000, -3000000000035, 3000000000035);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 118, 1893715200000, -3000000000036, 3000000000036);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 119, 1893715200000, -3000000000037, 3000000000037);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 120, 1893715200000, -3000000000038, 3000000000038);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 121, 1893715200000, -3000000000039, 3000000000039);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 122, 1893715200000, -3000000000040, 3000000000040);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 123, 1893715200000, -3000000000041, 3000000000041);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 124, 1893715200000, -3000000000042, 3000000000042);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 125, 1893715200000, -3000000000043, 3000000000043);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 126, 1893715200000, -3000000000044, 3000000000044);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 127, 1893715200000, -3000000000045, 3000000000045);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 128, 1893715200000, -3000000000046, 3000000000046);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 129, 1893715200000, -3000000000047, 3000000000047);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 130, 1893715200000, -3000000000048, 3000000000048);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 131, 1893715200000, -3000000000049, 3000000000049);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 132, 1893715200000, -3000000000050, 3000000000050);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 133, 1893715200000, -3000000000051, 3000000000051);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 134, 1893715200000, -3000000000052, 3000000000052);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 135, 1893715200000, -3000000000053, 3000000000053);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 136, 1893715200000, -3000000000054, 3000000000054);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 137, 1893715200000, -3000000000055, 3000000000055);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 138, 1893715200000, -3000000000056, 3000000000056);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 139, 1893715200000, -3000000000057, 3000000000057);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 140, 1893715200000, -3000000000058, 3000000000058);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 141, 1893715200000, -3000000000059, 3000000000059);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 142, 1893715200000, -3000000000060, 3000000000060);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 143, 1893715200000, -3000000000061, 3000000000061);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 144, 1893715200000, -3000000000062, 3000000000062);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 145, 1893715200000, -3000000000063, 3000000000063);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 146, 1893715200000, -3000000000064, 3000000000064);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 147, 1893715200000, -3000000000065, 3000000000065);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 148, 1893715200000, -3000000000066, 3000000000066);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 149, 1893715200000, -3000000000067, 3000000000067);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 150, 1893715200000, -3000000000068, 3000000000068);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 151, 1893715200000, -3000000000069, 3000000000069);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 152, 1893715200000, -3000000000070, 3000000000070);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 153, 1893715200000, -3000000000071, 3000000000071);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 154, 1893715200000, -3000000000072, 3000000000072);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 155, 1893715200000, -3000000000073, 3000000000073);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 156, 1893715200000, -3000000000074, 3000000000074);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 157, 1893715200000, -3000000000075, 3000000000075);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 158, 1893715200000, -3000000000076, 3000000000076);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 159, 1893715200000, -3000000000077, 3000000000077);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 160, 1893715200000, -3000000000078, 3000000000078);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 161, 1893715200000, -3000000000079, 3000000000079);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 162, 1893715200000, -3000000000080, 3000000000080);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 163, 1893715200000, -3000000000081, 3000000000081);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 164, 1893715200000, -3000000000082, 3000000000082);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 165, 1893715200000, -3000000000083, 3000000000083);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 166, 1893715200000, -3000000000084, 3000000000084);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 167, 1893715200000, -3000000000085, 3000000000085);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 168, 1893715200000, -3000000000086, 3000000000086);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 169, 1893715200000, -3000000000087, 3000000000087);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 170, 1893715200000, -3000000000088, 3000000000088);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 171, 1893715200000, -3000000000089, 3000000000089);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 172, 1893715200000, -3000000000090, 3000000000090);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 173, 1893715200000, -3000000000091, 3000000000091);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 174, 1893715200000, -3000000000092, 3000000000092);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 175, 1893715200000, -3000000000093, 3000000000093);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 176, 1893715200000, -3000000000094, 3000000000094);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 177, 1893715200000, -3000000000095, 3000000000095);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 178, 1893715200000, -3000000000096, 3000000000096);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 179, 1893715200000, -3000000000097, 3000000000097);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 180, 1893715200000, -3000000000098, 3000000000098);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 181, 1893715200000, -3000000000099, 3000000000099);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 182, 1893715200000, -3000000000100, 3000000000100);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 183, 1893715200000, -3000000000101, 3000000000101);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 184, 1893715200000, -3000000000102, 3000000000102);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 185, 1893715200000, -3000000000103, 3000000000103);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 186, 1893715200000, -3000000000104, 3000000000104);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 187, 1893715200000, -3000000000105, 3000000000105);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 188, 1893715200000, -3000000000106, 3000000000106);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 189, 1893715200000, -3000000000107, 3000000000107);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 190, 1893715200000, -3000000000108, 3000000000108);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 191, 1893715200000, -3000000000109, 3000000000109);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 192, 1893715200000, -3000000000110, 3000000000110);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 193, 1893715200000, -3000000000111, 3000000000111);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 194, 1893715200000, -3000000000112, 3000000000112);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 195, 1893715200000, -3000000000113, 3000000000113);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 196, 1893715200000, -3000000000114, 3000000000114);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 197, 1893715200000, -3000000000115, 3000000000115);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 198, 1893715200000, -3000000000116, 3000000000116);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 199, 1893715200000, -3000000000117, 3000000000117);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 200, 1893715200000, -3000000000118, 3000000000118);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 201, 1893715200000, -3000000000119, 3000000000119);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 202, 1893715200000, -3000000000120, 3000000000120);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 203, 1893715200000, -3000000000121, 3000000000121);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 204, 1893715200000, -3000000000122, 3000000000122);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 205, 1893715200000, -3000000000123, 3000000000123);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 206, 1893715200000, -3000000000124, 3000000000124);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 207, 1893715200000, -3000000000125, 3000000000125);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 208, 1893715200000, -3000000000126, 3000000000126);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 209, 1893715200000, -3000000000127, 3000000000127);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 210, 1893715200000, -3000000000128, 3000000000128);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 211, 1893715200000, -3000000000129, 3000000000129);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 212, 1893715200000, -3000000000130, 3000000000130);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 213, 1893715200000, -3000000000131, 3000000000131);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 214, 1893715200000, -3000000000132, 3000000000132);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 215, 1893715200000, -3000000000133, 3000000000133);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 216, 1893715200000, -3000000000134, 3000000000134);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 217, 1893715200000, -3000000000135, 3000000000135);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 218, 1893715200000, -3000000000136, 3000000000136);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 219, 1893715200000, -3000000000137, 3000000000137);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 220, 1893715200000, -3000000000138, 3000000000138);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 221, 1893715200000, -3000000000139, 3000000000139);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 222, 1893715200000, -3000000000140, 3000000000140);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 223, 1893715200000, -3000000000141, 3000000000141);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 224, 1893715200000, -3000000000142, 3000000000142);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 225, 1893715200000, -3000000000143, 3000000000143);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 226, 1893715200000, -3000000000144, 3000000000144);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 227, 1893715200000, -3000000000145, 3000000000145);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 228, 1893715200000, -3000000000146, 3000000000146);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 229, 1893715200000, -3000000000147, 3000000000147);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 230, 1893715200000, -3000000000148, 3000000000148);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 231, 1893715200000, -3000000000149, 3000000000149);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 232, 1893715200000, -3000000000150, 3000000000150);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 233, 1893715200000, -3000000000151, 3000000000151);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 234, 1893715200000, -3000000000152, 3000000000152);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 235, 1893715200000, -3000000000153, 3000000000153);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 236, 1893715200000, -3000000000154, 3000000000154);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 237, 1893715200000, -3000000000155, 3000000000155);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 238, 1893715200000, -3000000000156, 3000000000156);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 239, 1893715200000, -3000000000157, 3000000000157);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 240, 1893715200000, -3000000000158, 3000000000158);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 241, 1893715200000, -3000000000159, 3000000000159);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 242, 1893715200000, -3000000000160, 3000000000160);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 243, 1893715200000, -3000000000161, 3000000000161);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 244, 1893715200000, -3000000000162, 3000000000162);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 245, 1893715200000, -3000000000163, 3000000000163);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 246, 1893715200000, -3000000000164, 3000000000164);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 247, 1893715200000, -3000000000165, 3000000000165);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 248, 1893715200000, -3000000000166, 3000000000166);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 249, 1893715200000, -3000000000167, 3000000000167);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 1, 1893715200000, -3000000000168, 3000000000168);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000004, 14109, 999, 1893722400000, -3000000000169, 3000000000169);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000005, 14109, 1, 1893715200000, -3000000000170, 3000000000170);
INSERT INTO newsdb.newsdb_ranked_items VALUES (3000000000005, 14109, 2, 1893715320000, -3000000000171, 3000000000171);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 14, 1893699000000, -5000000000001, 5000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 15, 1893695400000, -5000000000002, 5000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 10, 1893691800000, -5000000000003, 5000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 11, 1893688200000, -5000000000004, 5000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 12, 1893684600000, -5000000000005, 5000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 13, 1893681000000, -5000000000006, 5000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893677400000, -5000000000007, 5000000000007);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893673800000, -5000000000008, 5000000000008);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893670200000, -5000000000009, 5000000000009);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893666600000, -5000000000010, 5000000000010);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893663000000, -5000000000011, 5000000000011);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893659400000, -5000000000012, 5000000000012);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893655800000, -5000000000013, 5000000000013);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893652200000, -5000000000014, 5000000000014);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893648600000, -5000000000015, 5000000000015);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893645000000, -5000000000016, 5000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893641400000, -5000000000017, 5000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893637800000, -5000000000018, 5000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893634200000, -5000000000019, 5000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893630600000, -5000000000020, 5000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893627000000, -5000000000021, 5000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893623400000, -5000000000022, 5000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893619800000, -5000000000023, 5000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893616200000, -5000000000024, 5000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893612600000, -5000000000025, 5000000000025);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893609000000, -5000000000026, 5000000000026);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893605400000, -5000000000027, 5000000000027);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893601800000, -5000000000028, 5000000000028);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893598200000, -5000000000029, 5000000000029);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893594600000, -5000000000030, 5000000000030);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893591000000, -5000000000031, 5000000000031);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893587400000, -5000000000032, 5000000000032);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893583800000, -5000000000033, 5000000000033);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893580200000, -5000000000034, 5000000000034);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893576600000, -5000000000035, 5000000000035);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893573000000, -5000000000036, 5000000000036);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893569400000, -5000000000037, 5000000000037);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893565800000, -5000000000038, 5000000000038);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 10, 1893562200000, -5000000000039, 5000000000039);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 11, 1893558600000, -5000000000040, 5000000000040);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 12, 1893555000000, -5000000000041, 5000000000041);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 13, 1893551400000, -5000000000042, 5000000000042);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 14, 1893547800000, -5000000000043, 5000000000043);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14108, 15, 1893544200000, -5000000000044, 5000000000044);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 10, 1893540600000, -5000000000045, 5000000000045);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 11, 1893537000000, -5000000000046, 5000000000046);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 12, 1893533400000, -5000000000047, 5000000000047);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 13, 1893529800000, -5000000000048, 5000000000048);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 14, 1893526200000, -5000000000049, 5000000000049);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 15, 1893522600000, -5000000000050, 5000000000050);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 10, 1893519000000, -5000000000051, 5000000000051);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 11, 1893515400000, -5000000000052, 5000000000052);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 12, 1893511800000, -5000000000053, 5000000000053);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 13, 1893508200000, -5000000000054, 5000000000054);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 14, 1893504600000, -5000000000055, 5000000000055);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 15, 1893501000000, -5000000000056, 5000000000056);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 10, 1893497400000, -5000000000057, 5000000000057);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 11, 1893493800000, -5000000000058, 5000000000058);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 12, 1893490200000, -5000000000059, 5000000000059);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 13, 1893486600000, -5000000000060, 5000000000060);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 14, 1893483000000, -5000000000061, 5000000000061);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 15, 1893479400000, -5000000000062, 5000000000062);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 10, 1893475800000, -5000000000063, 5000000000063);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 11, 1893472200000, -5000000000064, 5000000000064);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 12, 1893468600000, -5000000000065, 5000000000065);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14107, 13, 1893465000000, -5000000000066, 5000000000066);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 90, 1893713400000, -5000000000067, 5000000000067);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 91, 1893713460000, -5000000000068, 5000000000068);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 1, 1893703260000, -5000000000069, 5000000000069);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 1, 1893713460000, -5000000000070, 5000000000070);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 1.25, 1893713460000, -5000000000071, 5000000000071);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 2, 1893713460000, -5000000000072, 5000000000072);
INSERT INTO newsdb.newsdb_ranked_items VALUES (5000000000001, 14109, 0, 1893713460000, -5000000000073, 5000000000073);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0, 1893713400000, -6000000000001, 6000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.01, 1893713400000, -6000000000002, 6000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.02, 1893713400000, -6000000000003, 6000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.03, 1893713400000, -6000000000004, 6000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.04, 1893713400000, -6000000000005, 6000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.05, 1893713400000, -6000000000006, 6000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.06, 1893713400000, -6000000000007, 6000000000007);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.07, 1893713400000, -6000000000008, 6000000000008);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.08, 1893713400000, -6000000000009, 6000000000009);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.09, 1893713400000, -6000000000010, 6000000000010);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.1, 1893713400000, -6000000000011, 6000000000011);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.11, 1893713400000, -6000000000012, 6000000000012);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.12, 1893713400000, -6000000000013, 6000000000013);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.13, 1893713400000, -6000000000014, 6000000000014);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.14, 1893713400000, -6000000000015, 6000000000015);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.15, 1893713400000, -6000000000016, 6000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.16, 1893713400000, -6000000000017, 6000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.17, 1893713400000, -6000000000018, 6000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.18, 1893713400000, -6000000000019, 6000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.19, 1893713400000, -6000000000020, 6000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.2, 1893713400000, -6000000000021, 6000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.21, 1893713400000, -6000000000022, 6000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.22, 1893713400000, -6000000000023, 6000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.23, 1893713400000, -6000000000024, 6000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.24, 1893713400000, -6000000000025, 6000000000025);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.25, 1893713400000, -6000000000026, 6000000000026);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.26, 1893713400000, -6000000000027, 6000000000027);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.27, 1893713400000, -6000000000028, 6000000000028);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.28, 1893713400000, -6000000000029, 6000000000029);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.29, 1893713400000, -6000000000030, 6000000000030);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.3, 1893713400000, -6000000000031, 6000000000031);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.31, 1893713400000, -6000000000032, 6000000000032);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.32, 1893713400000, -6000000000033, 6000000000033);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.33, 1893713400000, -6000000000034, 6000000000034);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.34, 1893713400000, -6000000000035, 6000000000035);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.35, 1893713400000, -6000000000036, 6000000000036);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.36, 1893713400000, -6000000000037, 6000000000037);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.37, 1893713400000, -6000000000038, 6000000000038);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.38, 1893713400000, -6000000000039, 6000000000039);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.39, 1893713400000, -6000000000040, 6000000000040);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.4, 1893713400000, -6000000000041, 6000000000041);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.41, 1893713400000, -6000000000042, 6000000000042);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.42, 1893713400000, -6000000000043, 6000000000043);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.43, 1893713400000, -6000000000044, 6000000000044);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.44, 1893713400000, -6000000000045, 6000000000045);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.45, 1893713400000, -6000000000046, 6000000000046);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.46, 1893713400000, -6000000000047, 6000000000047);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.47, 1893713400000, -6000000000048, 6000000000048);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.48, 1893713400000, -6000000000049, 6000000000049);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.49, 1893713400000, -6000000000050, 6000000000050);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.5, 1893713400000, -6000000000051, 6000000000051);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.51, 1893713400000, -6000000000052, 6000000000052);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.52, 1893713400000, -6000000000053, 6000000000053);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.53, 1893713400000, -6000000000054, 6000000000054);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.54, 1893713400000, -6000000000055, 6000000000055);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.55, 1893713400000, -6000000000056, 6000000000056);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.56, 1893713400000, -6000000000057, 6000000000057);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.57, 1893713400000, -6000000000058, 6000000000058);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.58, 1893713400000, -6000000000059, 6000000000059);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.59, 1893713400000, -6000000000060, 6000000000060);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.6, 1893713400000, -6000000000061, 6000000000061);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.61, 1893713400000, -6000000000062, 6000000000062);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.62, 1893713400000, -6000000000063, 6000000000063);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.63, 1893713400000, -6000000000064, 6000000000064);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.64, 1893713400000, -6000000000065, 6000000000065);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.65, 1893713400000, -6000000000066, 6000000000066);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.66, 1893713400000, -6000000000067, 6000000000067);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.67, 1893713400000, -6000000000068, 6000000000068);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.68, 1893713400000, -6000000000069, 6000000000069);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.69, 1893713400000, -6000000000070, 6000000000070);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.7, 1893713400000, -6000000000071, 6000000000071);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.71, 1893713400000, -6000000000072, 6000000000072);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.72, 1893713400000, -6000000000073, 6000000000073);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.73, 1893713400000, -6000000000074, 6000000000074);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.74, 1893713400000, -6000000000075, 6000000000075);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.75, 1893713400000, -6000000000076, 6000000000076);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.76, 1893713400000, -6000000000077, 6000000000077);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.77, 1893713400000, -6000000000078, 6000000000078);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.78, 1893713400000, -6000000000079, 6000000000079);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.79, 1893713400000, -6000000000080, 6000000000080);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.8, 1893713400000, -6000000000081, 6000000000081);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.81, 1893713400000, -6000000000082, 6000000000082);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.82, 1893713400000, -6000000000083, 6000000000083);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.83, 1893713400000, -6000000000084, 6000000000084);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.84, 1893713400000, -6000000000085, 6000000000085);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.85, 1893713400000, -6000000000086, 6000000000086);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.86, 1893713400000, -6000000000087, 6000000000087);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.87, 1893713400000, -6000000000088, 6000000000088);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.88, 1893713400000, -6000000000089, 6000000000089);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.89, 1893713400000, -6000000000090, 6000000000090);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.9, 1893713400000, -6000000000091, 6000000000091);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.91, 1893713400000, -6000000000092, 6000000000092);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.92, 1893713400000, -6000000000093, 6000000000093);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.93, 1893713400000, -6000000000094, 6000000000094);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.94, 1893713400000, -6000000000095, 6000000000095);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.95, 1893713400000, -6000000000096, 6000000000096);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.96, 1893713400000, -6000000000097, 6000000000097);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.97, 1893713400000, -6000000000098, 6000000000098);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.98, 1893713400000, -6000000000099, 6000000000099);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 0.99, 1893713400000, -6000000000100, 6000000000100);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1, 1893713400000, -6000000000101, 6000000000101);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.01, 1893713400000, -6000000000102, 6000000000102);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.02, 1893713400000, -6000000000103, 6000000000103);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.03, 1893713400000, -6000000000104, 6000000000104);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.04, 1893713400000, -6000000000105, 6000000000105);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.05, 1893713400000, -6000000000106, 6000000000106);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.06, 1893713400000, -6000000000107, 6000000000107);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.07, 1893713400000, -6000000000108, 6000000000108);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.08, 1893713400000, -6000000000109, 6000000000109);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.09, 1893713400000, -6000000000110, 6000000000110);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.1, 1893713400000, -6000000000111, 6000000000111);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.11, 1893713400000, -6000000000112, 6000000000112);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.12, 1893713400000, -6000000000113, 6000000000113);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.13, 1893713400000, -6000000000114, 6000000000114);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.14, 1893713400000, -6000000000115, 6000000000115);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.15, 1893713400000, -6000000000116, 6000000000116);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.16, 1893713400000, -6000000000117, 6000000000117);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.17, 1893713400000, -6000000000118, 6000000000118);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.18, 1893713400000, -6000000000119, 6000000000119);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.19, 1893713400000, -6000000000120, 6000000000120);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.2, 1893713400000, -6000000000121, 6000000000121);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.21, 1893713400000, -6000000000122, 6000000000122);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.22, 1893713400000, -6000000000123, 6000000000123);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.23, 1893713400000, -6000000000124, 6000000000124);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.24, 1893713400000, -6000000000125, 6000000000125);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.25, 1893713400000, -6000000000126, 6000000000126);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.26, 1893713400000, -6000000000127, 6000000000127);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.27, 1893713400000, -6000000000128, 6000000000128);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.28, 1893713400000, -6000000000129, 6000000000129);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.29, 1893713400000, -6000000000130, 6000000000130);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.3, 1893713400000, -6000000000131, 6000000000131);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.31, 1893713400000, -6000000000132, 6000000000132);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.32, 1893713400000, -6000000000133, 6000000000133);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.33, 1893713400000, -6000000000134, 6000000000134);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.34, 1893713400000, -6000000000135, 6000000000135);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.35, 1893713400000, -6000000000136, 6000000000136);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.36, 1893713400000, -6000000000137, 6000000000137);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.37, 1893713400000, -6000000000138, 6000000000138);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.38, 1893713400000, -6000000000139, 6000000000139);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.39, 1893713400000, -6000000000140, 6000000000140);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.4, 1893713400000, -6000000000141, 6000000000141);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.41, 1893713400000, -6000000000142, 6000000000142);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.42, 1893713400000, -6000000000143, 6000000000143);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.43, 1893713400000, -6000000000144, 6000000000144);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.44, 1893713400000, -6000000000145, 6000000000145);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.45, 1893713400000, -6000000000146, 6000000000146);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.46, 1893713400000, -6000000000147, 6000000000147);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.47, 1893713400000, -6000000000148, 6000000000148);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.48, 1893713400000, -6000000000149, 6000000000149);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.49, 1893713400000, -6000000000150, 6000000000150);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.5, 1893713400000, -6000000000151, 6000000000151);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.51, 1893713400000, -6000000000152, 6000000000152);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.52, 1893713400000, -6000000000153, 6000000000153);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.53, 1893713400000, -6000000000154, 6000000000154);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.54, 1893713400000, -6000000000155, 6000000000155);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.55, 1893713400000, -6000000000156, 6000000000156);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.56, 1893713400000, -6000000000157, 6000000000157);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.57, 1893713400000, -6000000000158, 6000000000158);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.58, 1893713400000, -6000000000159, 6000000000159);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.59, 1893713400000, -6000000000160, 6000000000160);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.6, 1893713400000, -6000000000161, 6000000000161);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.61, 1893713400000, -6000000000162, 6000000000162);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.62, 1893713400000, -6000000000163, 6000000000163);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.63, 1893713400000, -6000000000164, 6000000000164);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.64, 1893713400000, -6000000000165, 6000000000165);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.65, 1893713400000, -6000000000166, 6000000000166);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.66, 1893713400000, -6000000000167, 6000000000167);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.67, 1893713400000, -6000000000168, 6000000000168);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.68, 1893713400000, -6000000000169, 6000000000169);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.69, 1893713400000, -6000000000170, 6000000000170);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.7, 1893713400000, -6000000000171, 6000000000171);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.71, 1893713400000, -6000000000172, 6000000000172);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.72, 1893713400000, -6000000000173, 6000000000173);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.73, 1893713400000, -6000000000174, 6000000000174);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.74, 1893713400000, -6000000000175, 6000000000175);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.75, 1893713400000, -6000000000176, 6000000000176);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.76, 1893713400000, -6000000000177, 6000000000177);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.77, 1893713400000, -6000000000178, 6000000000178);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.78, 1893713400000, -6000000000179, 6000000000179);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.79, 1893713400000, -6000000000180, 6000000000180);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.8, 1893713400000, -6000000000181, 6000000000181);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.81, 1893713400000, -6000000000182, 6000000000182);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.82, 1893713400000, -6000000000183, 6000000000183);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.83, 1893713400000, -6000000000184, 6000000000184);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.84, 1893713400000, -6000000000185, 6000000000185);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.85, 1893713400000, -6000000000186, 6000000000186);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.86, 1893713400000, -6000000000187, 6000000000187);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.87, 1893713400000, -6000000000188, 6000000000188);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.88, 1893713400000, -6000000000189, 6000000000189);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.89, 1893713400000, -6000000000190, 6000000000190);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.9, 1893713400000, -6000000000191, 6000000000191);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.91, 1893713400000, -6000000000192, 6000000000192);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.92, 1893713400000, -6000000000193, 6000000000193);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.93, 1893713400000, -6000000000194, 6000000000194);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.94, 1893713400000, -6000000000195, 6000000000195);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.95, 1893713400000, -6000000000196, 6000000000196);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.96, 1893713400000, -6000000000197, 6000000000197);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.97, 1893713400000, -6000000000198, 6000000000198);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.98, 1893713400000, -6000000000199, 6000000000199);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.99, 1893713400000, -6000000000200, 6000000000200);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2, 1893713400000, -6000000000201, 6000000000201);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.01, 1893713400000, -6000000000202, 6000000000202);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.02, 1893713400000, -6000000000203, 6000000000203);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.03, 1893713400000, -6000000000204, 6000000000204);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.04, 1893713400000, -6000000000205, 6000000000205);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.05, 1893713400000, -6000000000206, 6000000000206);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.06, 1893713400000, -6000000000207, 6000000000207);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.07, 1893713400000, -6000000000208, 6000000000208);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.08, 1893713400000, -6000000000209, 6000000000209);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.09, 1893713400000, -6000000000210, 6000000000210);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.1, 1893713400000, -6000000000211, 6000000000211);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.11, 1893713400000, -6000000000212, 6000000000212);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.12, 1893713400000, -6000000000213, 6000000000213);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.13, 1893713400000, -6000000000214, 6000000000214);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.14, 1893713400000, -6000000000215, 6000000000215);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.15, 1893713400000, -6000000000216, 6000000000216);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.16, 1893713400000, -6000000000217, 6000000000217);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.17, 1893713400000, -6000000000218, 6000000000218);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.18, 1893713400000, -6000000000219, 6000000000219);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.19, 1893713400000, -6000000000220, 6000000000220);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.2, 1893713400000, -6000000000221, 6000000000221);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.21, 1893713400000, -6000000000222, 6000000000222);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.22, 1893713400000, -6000000000223, 6000000000223);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.23, 1893713400000, -6000000000224, 6000000000224);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.24, 1893713400000, -6000000000225, 6000000000225);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.25, 1893713400000, -6000000000226, 6000000000226);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.26, 1893713400000, -6000000000227, 6000000000227);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.27, 1893713400000, -6000000000228, 6000000000228);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.28, 1893713400000, -6000000000229, 6000000000229);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.29, 1893713400000, -6000000000230, 6000000000230);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.3, 1893713400000, -6000000000231, 6000000000231);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.31, 1893713400000, -6000000000232, 6000000000232);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.32, 1893713400000, -6000000000233, 6000000000233);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.33, 1893713400000, -6000000000234, 6000000000234);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.34, 1893713400000, -6000000000235, 6000000000235);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.35, 1893713400000, -6000000000236, 6000000000236);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.36, 1893713400000, -6000000000237, 6000000000237);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.37, 1893713400000, -6000000000238, 6000000000238);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.38, 1893713400000, -6000000000239, 6000000000239);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.39, 1893713400000, -6000000000240, 6000000000240);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.4, 1893713400000, -6000000000241, 6000000000241);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.41, 1893713400000, -6000000000242, 6000000000242);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.42, 1893713400000, -6000000000243, 6000000000243);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.43, 1893713400000, -6000000000244, 6000000000244);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.44, 1893713400000, -6000000000245, 6000000000245);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.45, 1893713400000, -6000000000246, 6000000000246);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.46, 1893713400000, -6000000000247, 6000000000247);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.47, 1893713400000, -6000000000248, 6000000000248);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.48, 1893713400000, -6000000000249, 6000000000249);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.49, 1893713400000, -6000000000250, 6000000000250);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.5, 1893713400000, -6000000000251, 6000000000251);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.51, 1893713400000, -6000000000252, 6000000000252);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.52, 1893713400000, -6000000000253, 6000000000253);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.53, 1893713400000, -6000000000254, 6000000000254);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.54, 1893713400000, -6000000000255, 6000000000255);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.55, 1893713400000, -6000000000256, 6000000000256);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.56, 1893713400000, -6000000000257, 6000000000257);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.57, 1893713400000, -6000000000258, 6000000000258);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.58, 1893713400000, -6000000000259, 6000000000259);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.59, 1893713400000, -6000000000260, 6000000000260);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.6, 1893713400000, -6000000000261, 6000000000261);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.61, 1893713400000, -6000000000262, 6000000000262);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.62, 1893713400000, -6000000000263, 6000000000263);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.63, 1893713400000, -6000000000264, 6000000000264);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.64, 1893713400000, -6000000000265, 6000000000265);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.65, 1893713400000, -6000000000266, 6000000000266);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.66, 1893713400000, -6000000000267, 6000000000267);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.67, 1893713400000, -6000000000268, 6000000000268);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.68, 1893713400000, -6000000000269, 6000000000269);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.69, 1893713400000, -6000000000270, 6000000000270);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.7, 1893713400000, -6000000000271, 6000000000271);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.71, 1893713400000, -6000000000272, 6000000000272);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.72, 1893713400000, -6000000000273, 6000000000273);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.73, 1893713400000, -6000000000274, 6000000000274);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.74, 1893713400000, -6000000000275, 6000000000275);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.75, 1893713400000, -6000000000276, 6000000000276);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.76, 1893713400000, -6000000000277, 6000000000277);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.77, 1893713400000, -6000000000278, 6000000000278);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.78, 1893713400000, -6000000000279, 6000000000279);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.79, 1893713400000, -6000000000280, 6000000000280);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.8, 1893713400000, -6000000000281, 6000000000281);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.81, 1893713400000, -6000000000282, 6000000000282);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.82, 1893713400000, -6000000000283, 6000000000283);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.83, 1893713400000, -6000000000284, 6000000000284);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.84, 1893713400000, -6000000000285, 6000000000285);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.85, 1893713400000, -6000000000286, 6000000000286);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.86, 1893713400000, -6000000000287, 6000000000287);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.87, 1893713400000, -6000000000288, 6000000000288);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.88, 1893713400000, -6000000000289, 6000000000289);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.89, 1893713400000, -6000000000290, 6000000000290);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.9, 1893713400000, -6000000000291, 6000000000291);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.91, 1893713400000, -6000000000292, 6000000000292);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.92, 1893713400000, -6000000000293, 6000000000293);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.93, 1893713400000, -6000000000294, 6000000000294);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.94, 1893713400000, -6000000000295, 6000000000295);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.95, 1893713400000, -6000000000296, 6000000000296);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.96, 1893713400000, -6000000000297, 6000000000297);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.97, 1893713400000, -6000000000298, 6000000000298);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.98, 1893713400000, -6000000000299, 6000000000299);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.99, 1893713400000, -6000000000300, 6000000000300);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0, 1893713400000, -6000000000001, 6000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.01, 1893713400000, -6000000000002, 6000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.02, 1893713400000, -6000000000003, 6000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.03, 1893713400000, -6000000000004, 6000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.04, 1893713400000, -6000000000005, 6000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.05, 1893713400000, -6000000000006, 6000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.06, 1893713400000, -6000000000007, 6000000000007);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.07, 1893713400000, -6000000000008, 6000000000008);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.08, 1893713400000, -6000000000009, 6000000000009);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.09, 1893713400000, -6000000000010, 6000000000010);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.1, 1893713400000, -6000000000011, 6000000000011);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.11, 1893713400000, -6000000000012, 6000000000012);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.12, 1893713400000, -6000000000013, 6000000000013);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.13, 1893713400000, -6000000000014, 6000000000014);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.14, 1893713400000, -6000000000015, 6000000000015);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.15, 1893713400000, -6000000000016, 6000000000016);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.16, 1893713400000, -6000000000017, 6000000000017);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.17, 1893713400000, -6000000000018, 6000000000018);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.18, 1893713400000, -6000000000019, 6000000000019);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.19, 1893713400000, -6000000000020, 6000000000020);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.2, 1893713400000, -6000000000021, 6000000000021);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.21, 1893713400000, -6000000000022, 6000000000022);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.22, 1893713400000, -6000000000023, 6000000000023);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.23, 1893713400000, -6000000000024, 6000000000024);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.24, 1893713400000, -6000000000025, 6000000000025);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.25, 1893713400000, -6000000000026, 6000000000026);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.26, 1893713400000, -6000000000027, 6000000000027);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.27, 1893713400000, -6000000000028, 6000000000028);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.28, 1893713400000, -6000000000029, 6000000000029);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.29, 1893713400000, -6000000000030, 6000000000030);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.3, 1893713400000, -6000000000031, 6000000000031);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.31, 1893713400000, -6000000000032, 6000000000032);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.32, 1893713400000, -6000000000033, 6000000000033);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.33, 1893713400000, -6000000000034, 6000000000034);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.34, 1893713400000, -6000000000035, 6000000000035);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.35, 1893713400000, -6000000000036, 6000000000036);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.36, 1893713400000, -6000000000037, 6000000000037);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.37, 1893713400000, -6000000000038, 6000000000038);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.38, 1893713400000, -6000000000039, 6000000000039);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.39, 1893713400000, -6000000000040, 6000000000040);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.4, 1893713400000, -6000000000041, 6000000000041);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.41, 1893713400000, -6000000000042, 6000000000042);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.42, 1893713400000, -6000000000043, 6000000000043);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.43, 1893713400000, -6000000000044, 6000000000044);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.44, 1893713400000, -6000000000045, 6000000000045);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.45, 1893713400000, -6000000000046, 6000000000046);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.46, 1893713400000, -6000000000047, 6000000000047);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.47, 1893713400000, -6000000000048, 6000000000048);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.48, 1893713400000, -6000000000049, 6000000000049);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.49, 1893713400000, -6000000000050, 6000000000050);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.5, 1893713400000, -6000000000051, 6000000000051);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.51, 1893713400000, -6000000000052, 6000000000052);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.52, 1893713400000, -6000000000053, 6000000000053);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.53, 1893713400000, -6000000000054, 6000000000054);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.54, 1893713400000, -6000000000055, 6000000000055);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.55, 1893713400000, -6000000000056, 6000000000056);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.56, 1893713400000, -6000000000057, 6000000000057);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.57, 1893713400000, -6000000000058, 6000000000058);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.58, 1893713400000, -6000000000059, 6000000000059);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.59, 1893713400000, -6000000000060, 6000000000060);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.6, 1893713400000, -6000000000061, 6000000000061);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.61, 1893713400000, -6000000000062, 6000000000062);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.62, 1893713400000, -6000000000063, 6000000000063);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.63, 1893713400000, -6000000000064, 6000000000064);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.64, 1893713400000, -6000000000065, 6000000000065);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.65, 1893713400000, -6000000000066, 6000000000066);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.66, 1893713400000, -6000000000067, 6000000000067);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.67, 1893713400000, -6000000000068, 6000000000068);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.68, 1893713400000, -6000000000069, 6000000000069);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.69, 1893713400000, -6000000000070, 6000000000070);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.7, 1893713400000, -6000000000071, 6000000000071);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.71, 1893713400000, -6000000000072, 6000000000072);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.72, 1893713400000, -6000000000073, 6000000000073);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.73, 1893713400000, -6000000000074, 6000000000074);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.74, 1893713400000, -6000000000075, 6000000000075);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.75, 1893713400000, -6000000000076, 6000000000076);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.76, 1893713400000, -6000000000077, 6000000000077);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.77, 1893713400000, -6000000000078, 6000000000078);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.78, 1893713400000, -6000000000079, 6000000000079);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.79, 1893713400000, -6000000000080, 6000000000080);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.8, 1893713400000, -6000000000081, 6000000000081);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.81, 1893713400000, -6000000000082, 6000000000082);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.82, 1893713400000, -6000000000083, 6000000000083);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.83, 1893713400000, -6000000000084, 6000000000084);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.84, 1893713400000, -6000000000085, 6000000000085);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.85, 1893713400000, -6000000000086, 6000000000086);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.86, 1893713400000, -6000000000087, 6000000000087);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.87, 1893713400000, -6000000000088, 6000000000088);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.88, 1893713400000, -6000000000089, 6000000000089);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.89, 1893713400000, -6000000000090, 6000000000090);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.9, 1893713400000, -6000000000091, 6000000000091);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.91, 1893713400000, -6000000000092, 6000000000092);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.92, 1893713400000, -6000000000093, 6000000000093);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.93, 1893713400000, -6000000000094, 6000000000094);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.94, 1893713400000, -6000000000095, 6000000000095);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.95, 1893713400000, -6000000000096, 6000000000096);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.96, 1893713400000, -6000000000097, 6000000000097);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.97, 1893713400000, -6000000000098, 6000000000098);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.98, 1893713400000, -6000000000099, 6000000000099);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 0.99, 1893713400000, -6000000000100, 6000000000100);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1, 1893713400000, -6000000000101, 6000000000101);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.01, 1893713400000, -6000000000102, 6000000000102);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.02, 1893713400000, -6000000000103, 6000000000103);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.03, 1893713400000, -6000000000104, 6000000000104);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.04, 1893713400000, -6000000000105, 6000000000105);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.05, 1893713400000, -6000000000106, 6000000000106);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.06, 1893713400000, -6000000000107, 6000000000107);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.07, 1893713400000, -6000000000108, 6000000000108);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.08, 1893713400000, -6000000000109, 6000000000109);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.09, 1893713400000, -6000000000110, 6000000000110);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.1, 1893713400000, -6000000000111, 6000000000111);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.11, 1893713400000, -6000000000112, 6000000000112);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.12, 1893713400000, -6000000000113, 6000000000113);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.13, 1893713400000, -6000000000114, 6000000000114);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.14, 1893713400000, -6000000000115, 6000000000115);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.15, 1893713400000, -6000000000116, 6000000000116);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.16, 1893713400000, -6000000000117, 6000000000117);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.17, 1893713400000, -6000000000118, 6000000000118);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.18, 1893713400000, -6000000000119, 6000000000119);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.19, 1893713400000, -6000000000120, 6000000000120);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.2, 1893713400000, -6000000000121, 6000000000121);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.21, 1893713400000, -6000000000122, 6000000000122);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.22, 1893713400000, -6000000000123, 6000000000123);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.23, 1893713400000, -6000000000124, 6000000000124);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.24, 1893713400000, -6000000000125, 6000000000125);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.25, 1893713400000, -6000000000126, 6000000000126);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.26, 1893713400000, -6000000000127, 6000000000127);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.27, 1893713400000, -6000000000128, 6000000000128);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.28, 1893713400000, -6000000000129, 6000000000129);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.29, 1893713400000, -6000000000130, 6000000000130);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.3, 1893713400000, -6000000000131, 6000000000131);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.31, 1893713400000, -6000000000132, 6000000000132);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.32, 1893713400000, -6000000000133, 6000000000133);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.33, 1893713400000, -6000000000134, 6000000000134);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.34, 1893713400000, -6000000000135, 6000000000135);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.35, 1893713400000, -6000000000136, 6000000000136);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.36, 1893713400000, -6000000000137, 6000000000137);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.37, 1893713400000, -6000000000138, 6000000000138);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.38, 1893713400000, -6000000000139, 6000000000139);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.39, 1893713400000, -6000000000140, 6000000000140);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.4, 1893713400000, -6000000000141, 6000000000141);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.41, 1893713400000, -6000000000142, 6000000000142);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.42, 1893713400000, -6000000000143, 6000000000143);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.43, 1893713400000, -6000000000144, 6000000000144);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.44, 1893713400000, -6000000000145, 6000000000145);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.45, 1893713400000, -6000000000146, 6000000000146);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.46, 1893713400000, -6000000000147, 6000000000147);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.47, 1893713400000, -6000000000148, 6000000000148);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.48, 1893713400000, -6000000000149, 6000000000149);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.49, 1893713400000, -6000000000150, 6000000000150);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.5, 1893713400000, -6000000000151, 6000000000151);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.51, 1893713400000, -6000000000152, 6000000000152);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.52, 1893713400000, -6000000000153, 6000000000153);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.53, 1893713400000, -6000000000154, 6000000000154);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.54, 1893713400000, -6000000000155, 6000000000155);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.55, 1893713400000, -6000000000156, 6000000000156);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.56, 1893713400000, -6000000000157, 6000000000157);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.57, 1893713400000, -6000000000158, 6000000000158);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.58, 1893713400000, -6000000000159, 6000000000159);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.59, 1893713400000, -6000000000160, 6000000000160);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.6, 1893713400000, -6000000000161, 6000000000161);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.61, 1893713400000, -6000000000162, 6000000000162);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.62, 1893713400000, -6000000000163, 6000000000163);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.63, 1893713400000, -6000000000164, 6000000000164);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.64, 1893713400000, -6000000000165, 6000000000165);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.65, 1893713400000, -6000000000166, 6000000000166);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.66, 1893713400000, -6000000000167, 6000000000167);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.67, 1893713400000, -6000000000168, 6000000000168);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.68, 1893713400000, -6000000000169, 6000000000169);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.69, 1893713400000, -6000000000170, 6000000000170);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.7, 1893713400000, -6000000000171, 6000000000171);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.71, 1893713400000, -6000000000172, 6000000000172);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.72, 1893713400000, -6000000000173, 6000000000173);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.73, 1893713400000, -6000000000174, 6000000000174);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.74, 1893713400000, -6000000000175, 6000000000175);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.75, 1893713400000, -6000000000176, 6000000000176);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.76, 1893713400000, -6000000000177, 6000000000177);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.77, 1893713400000, -6000000000178, 6000000000178);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.78, 1893713400000, -6000000000179, 6000000000179);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.79, 1893713400000, -6000000000180, 6000000000180);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.8, 1893713400000, -6000000000181, 6000000000181);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.81, 1893713400000, -6000000000182, 6000000000182);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.82, 1893713400000, -6000000000183, 6000000000183);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.83, 1893713400000, -6000000000184, 6000000000184);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.84, 1893713400000, -6000000000185, 6000000000185);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.85, 1893713400000, -6000000000186, 6000000000186);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.86, 1893713400000, -6000000000187, 6000000000187);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.87, 1893713400000, -6000000000188, 6000000000188);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.88, 1893713400000, -6000000000189, 6000000000189);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.89, 1893713400000, -6000000000190, 6000000000190);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.9, 1893713400000, -6000000000191, 6000000000191);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.91, 1893713400000, -6000000000192, 6000000000192);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.92, 1893713400000, -6000000000193, 6000000000193);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.93, 1893713400000, -6000000000194, 6000000000194);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.94, 1893713400000, -6000000000195, 6000000000195);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.95, 1893713400000, -6000000000196, 6000000000196);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.96, 1893713400000, -6000000000197, 6000000000197);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.97, 1893713400000, -6000000000198, 6000000000198);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.98, 1893713400000, -6000000000199, 6000000000199);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.99, 1893713400000, -6000000000200, 6000000000200);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2, 1893713400000, -6000000000201, 6000000000201);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.01, 1893713400000, -6000000000202, 6000000000202);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.02, 1893713400000, -6000000000203, 6000000000203);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.03, 1893713400000, -6000000000204, 6000000000204);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.04, 1893713400000, -6000000000205, 6000000000205);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.05, 1893713400000, -6000000000206, 6000000000206);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.06, 1893713400000, -6000000000207, 6000000000207);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.07, 1893713400000, -6000000000208, 6000000000208);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.08, 1893713400000, -6000000000209, 6000000000209);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.09, 1893713400000, -6000000000210, 6000000000210);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.1, 1893713400000, -6000000000211, 6000000000211);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.11, 1893713400000, -6000000000212, 6000000000212);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.12, 1893713400000, -6000000000213, 6000000000213);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.13, 1893713400000, -6000000000214, 6000000000214);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.14, 1893713400000, -6000000000215, 6000000000215);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.15, 1893713400000, -6000000000216, 6000000000216);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.16, 1893713400000, -6000000000217, 6000000000217);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.17, 1893713400000, -6000000000218, 6000000000218);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.18, 1893713400000, -6000000000219, 6000000000219);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.19, 1893713400000, -6000000000220, 6000000000220);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.2, 1893713400000, -6000000000221, 6000000000221);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.21, 1893713400000, -6000000000222, 6000000000222);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.22, 1893713400000, -6000000000223, 6000000000223);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.23, 1893713400000, -6000000000224, 6000000000224);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.24, 1893713400000, -6000000000225, 6000000000225);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.25, 1893713400000, -6000000000226, 6000000000226);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.26, 1893713400000, -6000000000227, 6000000000227);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.27, 1893713400000, -6000000000228, 6000000000228);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.28, 1893713400000, -6000000000229, 6000000000229);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.29, 1893713400000, -6000000000230, 6000000000230);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.3, 1893713400000, -6000000000231, 6000000000231);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.31, 1893713400000, -6000000000232, 6000000000232);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.32, 1893713400000, -6000000000233, 6000000000233);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.33, 1893713400000, -6000000000234, 6000000000234);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.34, 1893713400000, -6000000000235, 6000000000235);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.35, 1893713400000, -6000000000236, 6000000000236);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.36, 1893713400000, -6000000000237, 6000000000237);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.37, 1893713400000, -6000000000238, 6000000000238);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.38, 1893713400000, -6000000000239, 6000000000239);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.39, 1893713400000, -6000000000240, 6000000000240);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.4, 1893713400000, -6000000000241, 6000000000241);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.41, 1893713400000, -6000000000242, 6000000000242);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.42, 1893713400000, -6000000000243, 6000000000243);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.43, 1893713400000, -6000000000244, 6000000000244);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.44, 1893713400000, -6000000000245, 6000000000245);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.45, 1893713400000, -6000000000246, 6000000000246);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.46, 1893713400000, -6000000000247, 6000000000247);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.47, 1893713400000, -6000000000248, 6000000000248);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.48, 1893713400000, -6000000000249, 6000000000249);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.49, 1893713400000, -6000000000250, 6000000000250);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.5, 1893713400000, -6000000000251, 6000000000251);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.51, 1893713400000, -6000000000252, 6000000000252);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.52, 1893713400000, -6000000000253, 6000000000253);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.53, 1893713400000, -6000000000254, 6000000000254);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.54, 1893713400000, -6000000000255, 6000000000255);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.55, 1893713400000, -6000000000256, 6000000000256);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.56, 1893713400000, -6000000000257, 6000000000257);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.57, 1893713400000, -6000000000258, 6000000000258);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.58, 1893713400000, -6000000000259, 6000000000259);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.59, 1893713400000, -6000000000260, 6000000000260);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.6, 1893713400000, -6000000000261, 6000000000261);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.61, 1893713400000, -6000000000262, 6000000000262);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.62, 1893713400000, -6000000000263, 6000000000263);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.63, 1893713400000, -6000000000264, 6000000000264);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.64, 1893713400000, -6000000000265, 6000000000265);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.65, 1893713400000, -6000000000266, 6000000000266);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.66, 1893713400000, -6000000000267, 6000000000267);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.67, 1893713400000, -6000000000268, 6000000000268);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.68, 1893713400000, -6000000000269, 6000000000269);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.69, 1893713400000, -6000000000270, 6000000000270);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.7, 1893713400000, -6000000000271, 6000000000271);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.71, 1893713400000, -6000000000272, 6000000000272);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.72, 1893713400000, -6000000000273, 6000000000273);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.73, 1893713400000, -6000000000274, 6000000000274);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.74, 1893713400000, -6000000000275, 6000000000275);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.75, 1893713400000, -6000000000276, 6000000000276);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.76, 1893713400000, -6000000000277, 6000000000277);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.77, 1893713400000, -6000000000278, 6000000000278);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.78, 1893713400000, -6000000000279, 6000000000279);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.79, 1893713400000, -6000000000280, 6000000000280);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.8, 1893713400000, -6000000000281, 6000000000281);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.81, 1893713400000, -6000000000282, 6000000000282);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.82, 1893713400000, -6000000000283, 6000000000283);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.83, 1893713400000, -6000000000284, 6000000000284);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.84, 1893713400000, -6000000000285, 6000000000285);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.85, 1893713400000, -6000000000286, 6000000000286);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.86, 1893713400000, -6000000000287, 6000000000287);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.87, 1893713400000, -6000000000288, 6000000000288);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.88, 1893713400000, -6000000000289, 6000000000289);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.89, 1893713400000, -6000000000290, 6000000000290);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.9, 1893713400000, -6000000000291, 6000000000291);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.91, 1893713400000, -6000000000292, 6000000000292);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.92, 1893713400000, -6000000000293, 6000000000293);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.93, 1893713400000, -6000000000294, 6000000000294);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.94, 1893713400000, -6000000000295, 6000000000295);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.95, 1893713400000, -6000000000296, 6000000000296);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.96, 1893713400000, -6000000000297, 6000000000297);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.97, 1893713400000, -6000000000298, 6000000000298);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.98, 1893713400000, -6000000000299, 6000000000299);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.99, 1893713400000, -6000000000300, 6000000000300);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 6, 1893713400000, -6000000000301, 6000000000301);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 6, 1893713400000, -6000000000301, 6000000000301);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2, 1893713400000, -6000000000302, 6000000000302);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2, 1893713400000, -6000000000302, 6000000000302);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1, 1893713400000, -6000000000303, 6000000000303);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1, 1893713400000, -6000000000303, 6000000000303);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 6.1, 1893713400000, -6000000000304, 6000000000304);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 6.1, 1893713400000, -6000000000304, 6000000000304);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.1, 1893713400000, -6000000000305, 6000000000305);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.1, 1893713400000, -6000000000305, 6000000000305);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.1, 1893713400000, -6000000000306, 6000000000306);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.1, 1893713400000, -6000000000306, 6000000000306);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 6.2, 1893713400000, -6000000000307, 6000000000307);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 6.2, 1893713400000, -6000000000307, 6000000000307);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.2, 1893713400000, -6000000000308, 6000000000308);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.2, 1893713400000, -6000000000308, 6000000000308);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.2, 1893713400000, -6000000000309, 6000000000309);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.2, 1893713400000, -6000000000309, 6000000000309);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 6.3, 1893713400000, -6000000000310, 6000000000310);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 6.3, 1893713400000, -6000000000310, 6000000000310);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.3, 1893713400000, -6000000000311, 6000000000311);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.3, 1893713400000, -6000000000311, 6000000000311);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.3, 1893713400000, -6000000000312, 6000000000312);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.3, 1893713400000, -6000000000312, 6000000000312);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 6.4, 1893713400000, -6000000000313, 6000000000313);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 6.4, 1893713400000, -6000000000313, 6000000000313);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 2.4, 1893713400000, -6000000000314, 6000000000314);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 2.4, 1893713400000, -6000000000314, 6000000000314);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 1.4, 1893713400000, -6000000000315, 6000000000315);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 1.4, 1893713400000, -6000000000315, 6000000000315);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 8, 1893722400000, -6000000000317, 6000000000317);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 8, 1893722400000, -6000000000317, 6000000000317);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 9, 1893713400000, -6000000000316, 6000000000316);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 9, 1893713400000, -6000000000316, 6000000000316);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000001, 14109, 3, 1893715200000, -6000000000319, 6000000000319);
INSERT INTO newsdb.newsdb_ranked_items VALUES (6000000000002, 7054, 3, 1893715200000, -6000000000319, 6000000000319);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000001, 1805985, 5, 1893713400000, -7000000000001, 7000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000002, 1805985, 5, 1893713400000, -7000000000002, 7000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000003, 1805985, 5, 1893713400000, -7000000000003, 7000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000004, 1805985, 5, 1893713400000, -7000000000004, 7000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000005, 14109, 5, 1893713400000, -7000000000005, 7000000000005);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000003, 1805985, 1, 1893713400000, -7000000000006, 7000000000006);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000004, 1805985, 1, 1893713400000, -7000000000007, 7000000000007);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000001, 1805985, 0, 1893713460000, -7000000000008, 7000000000008);
INSERT INTO newsdb.newsdb_ranked_items VALUES (7000000000002, 1805985, 0, 1893713460000, -7000000000009, 7000000000009);
INSERT INTO newsdb.newsdb_ranked_items VALUES (8000000000001, 14109, 0.25, 1893709800000, -8000000000001, 8000000000001);
INSERT INTO newsdb.newsdb_ranked_items VALUES (8000000000001, 14109, 0.1, 1893709800000, -8000000000002, 8000000000002);
INSERT INTO newsdb.newsdb_ranked_items VALUES (8000000000001, 14109, 0.14, 1893709800000, -8000000000003, 8000000000003);
INSERT INTO newsdb.newsdb_ranked_items VALUES (8000000000001, 14109, 0, 1893709800000, -8000000000004, 8000000000004);
INSERT INTO newsdb.newsdb_ranked_items VALUES (8000000000001, 14109, 0.5, 1893709800000, -8000000000005, 8000000000005);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000001, 3, 'markets/*', 25, 1893694200000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000002, 3, 'markets/*', 27, 1893629400000, 0, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (2000000000004, 3, 'sport', 27, 1893630600000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000002, 4, 'port', 27, 1893628800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000003, 4, 'storm', 27, 1893628800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000004, 4, 'town', 27, 1893628800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000005, 4, 'grid', 27, 1893628800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (3000000000001, 4, 'food/*', 27, 1893628800000, 0, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (5000000000001, 6, 'quakes', 27, 1893443400000, 0, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (6000000000002, 7, 'tech/*', 28, 1893281400000, 0, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (6000000000001, 7, 'tech/*', 27, 1893627000000, 0, 2);
INSERT INTO newsdb.newsdb_rankings VALUES (7000000000001, 8, 'limit', 20, 1893712800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (7000000000002, 8, 'full', 20, 1893712800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (7000000000003, 8, 'rank', 20, 1893712800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (7000000000004, 8, 'late', 20, 1893712800000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (7000000000005, 8, 'dead', 27, 1893627000000, 0, 1);
INSERT INTO newsdb.newsdb_rankings VALUES (8000000000001, 9, '*', 27, 1893627000000, 0, 1);
INSERT INTO newsdb.newsdb_source_spending VALUES (3000000000008, 'loud', 1893715200000, 3000000000167);
INSERT INTO newsdb.newsdb_source_spending VALUES (3000000000008, 'modest', 1893715200000, 3000000000168);
INSERT INTO newsdb.newsdb_source_spending VALUES (6000000000002, 'small blog', 1893713400000, 6000000000314);
INSERT INTO newsdb.newsdb_terms VALUES (3000000000001, 1050516801889265326, '', 0, 'Gruyère', ' gruyere ');
INSERT INTO newsdb.newsdb_terms VALUES (3000000000001, 545553377543055751, '', 0, 'Zürich', ' zurich ');
INSERT INTO newsdb.newsdb_terms VALUES (3000000000001, 545553377543055751, '', 1, 'crème brûlée', ' creme brulee ');
INSERT INTO newsdb.newsdb_terms VALUES (3000000000001, 60842680680302309, '', 0, 'food/meat', '"food/meat');
INSERT INTO newsdb.newsdb_terms VALUES (3000000000003, 824618540597813556, '', 0, 'Café', ' cafe ');
INSERT INTO newsdb.newsdb_terms VALUES (6000000000001, 828493117945957329, '', 0, 'coupon', ' coupon ');
INSERT INTO newsdb.newsdb_told VALUES (3000000000006, 'storm', 3000000000016, false, 'storm-1', 1893715200000);
INSERT INTO newsdb.newsdb_told VALUES (3000000000007, 'storm', 3000000000017, false, 'storm-2', 1893715200000);
INSERT INTO newsdb.newsdb_told VALUES (8000000000001, 'story-832f73352954d69e', 8000000000005, false, '53f700068b71d978', 1893713400000);
INSERT INTO newsdb.newsdb_told VALUES (8000000000001, 'story-d73aa5655dc513b1', 8000000000001, false, '2e20f358d51f1bd7', 1893713400000);
INSERT INTO newsdb.newsdb_version VALUES ('0003');
INSERT INTO newsdb.newsdb_versions VALUES (3000000000010, 3000000000007, 1893715200000, 0, '["court"]', 'agency', 'notice leased', 'Guilty', '{"title":"Guilty"}');
INSERT INTO newsdb.newsdb_versions VALUES (3000000000011, 3000000000008, 1893715200000, 0, '["court"]', 'agency', 'corrected', 'Guilty', '{"title":"Guilty"}');
INSERT INTO newsdb.newsdb_versions VALUES (6000000000318, 6000000000316, 1893713400000, 9, '["tech"]', NULL, NULL, 'One coupon each', '{"title":"One coupon each"}');
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', -4611686018427387904, 7200000, 1824944400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1824944400000, 3600000, 1837645200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1837645200000, 7200000, 1856394000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1856394000000, 3600000, 1869094800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1869094800000, 7200000, 1887843600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1887843600000, 3600000, 1901149200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1901149200000, 7200000, 1919293200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1919293200000, 3600000, 1932598800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1932598800000, 7200000, 1950742800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1950742800000, 3600000, 1964048400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1964048400000, 7200000, 1982797200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1982797200000, 3600000, 1995498000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 1995498000000, 7200000, 2014246800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2014246800000, 3600000, 2026947600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2026947600000, 7200000, 2045696400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2045696400000, 3600000, 2058397200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2058397200000, 7200000, 2077146000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2077146000000, 3600000, 2090451600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2090451600000, 7200000, 2108595600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2108595600000, 3600000, 2121901200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2121901200000, 7200000, 2140045200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2140045200000, 3600000, 2153350800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2153350800000, 7200000, 2172099600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2172099600000, 3600000, 2184800400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2184800400000, 7200000, 2203549200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2203549200000, 3600000, 2216250000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2216250000000, 7200000, 2234998800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2234998800000, 3600000, 2248304400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2248304400000, 7200000, 2266448400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2266448400000, 3600000, 2279754000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2279754000000, 7200000, 2297898000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2297898000000, 3600000, 2311203600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2311203600000, 7200000, 2329347600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2329347600000, 3600000, 2342653200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2342653200000, 7200000, 2361402000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2361402000000, 3600000, 2374102800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2374102800000, 7200000, 2392851600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2392851600000, 3600000, 2405552400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2405552400000, 7200000, 2424301200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2424301200000, 3600000, 2437606800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2437606800000, 7200000, 2455750800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2455750800000, 3600000, 2469056400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2469056400000, 7200000, 2487200400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2487200400000, 3600000, 2500506000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2500506000000, 7200000, 2519254800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2519254800000, 3600000, 2531955600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2531955600000, 7200000, 2550704400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2550704400000, 3600000, 2563405200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2563405200000, 7200000, 2582154000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2582154000000, 3600000, 2595459600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2595459600000, 7200000, 2613603600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2613603600000, 3600000, 2626909200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2626909200000, 7200000, 2645053200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2645053200000, 3600000, 2658358800000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2658358800000, 7200000, 2676502800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2676502800000, 3600000, 2689808400000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2689808400000, 7200000, 2708557200000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2708557200000, 3600000, 2721258000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2721258000000, 7200000, 2740006800000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2740006800000, 3600000, 2752707600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2752707600000, 7200000, 2771456400000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2771456400000, 3600000, 2784762000000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2784762000000, 7200000, 2802906000000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2802906000000, 3600000, 2816211600000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2816211600000, 7200000, 2834355600000, 3600000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2834355600000, 3600000, 2847661200000, 7200000, 1886976000000);
INSERT INTO newsdb.newsdb_zone_offsets VALUES ('Europe/Paris', 2847661200000, 7200000, 4611686018427387904, 7200000, 1886976000000);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000002, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000004, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000004, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000001, 1000000000005, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (1000000000002, 1000000000005, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000008, 0, 'paused', 1, NULL, 5, NULL, 1893715200000, 1893720600000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000005, 0, 'failed', 2, NULL, 2, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000009, 0, 'returned', 0, NULL, 6, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000013, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000003, 0, 'due', 0, 2000000000014, NULL, NULL, 1893715200000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000015, 0, 'embargoed', 0, NULL, NULL, NULL, NULL, 1893726000000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000006, 0, 'returned', 1, NULL, 3, 76506917345708, 1893715260000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000012, 0, 'due', 0, 2000000000012, NULL, NULL, 1893715500000, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000001, 2000000000007, 0, 'leased', 1, NULL, 4, 76506917345708, 1893715800000, 1893723000000, NULL, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000020, 0, 'requeued', 0, NULL, 3, NULL, 1893715800000, NULL, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000019, 0, 'failed', 1, NULL, 4, NULL, 1893715800000, NULL, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000016, 0, 'leased', 1, NULL, 2, 12525346797916, 1893715800000, 1893715830000, 1893694500000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000003, 2000000000022, 0, 'paused', 1, NULL, 1, NULL, 1893715800000, 1893719400000, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (2000000000002, 2000000000022, 0, 'leased', 1, NULL, 5, 136131734796150, 1893717000000, 1893720600000, 1893715800000, NULL);
INSERT INTO newsdb.pending VALUES (3000000000001, 3000000000003, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000001, 3000000000006, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000007, 3000000000010, 'leased', 1, NULL, 4, 44667521305292, 1893715200000, 1893722400000, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000008, 3000000000011, 'unread', 0, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000004, 3000000000009, 3000000000012, 'unread', 0, NULL, NULL, NULL, NULL, NULL, NULL, 1893715200000);
INSERT INTO newsdb.pending VALUES (3000000000006, 3000000000016, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (3000000000009, 3000000000170, 0, 'deferred', 1, NULL, 1, NULL, 1893717000000, 1893720600000, 1893715200000, NULL);
INSERT INTO newsdb.pending VALUES (3000000000009, 3000000000171, 0, 'leased', 2, NULL, 2, 4125395384828, 1893717000000, 1893720600000, 1893715320000, NULL);
INSERT INTO newsdb.pending VALUES (4000000000001, 4000000000001, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (4000000000001, 4000000000002, 0, 'new', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO newsdb.pending VALUES (7000000000002, 7000000000002, 0, 'leased', 1, NULL, 1, 16678537995581, 1893713400000, 1893724200000, 1893713400000, NULL);
INSERT INTO newsdb.pending VALUES (7000000000005, 7000000000005, 0, 'failed', 1, NULL, 1, NULL, 1893713400000, NULL, 1893713400000, NULL);
INSERT INTO newsdb.spending VALUES (2, 1000, 3, 3);
INSERT INTO newsdb.spending VALUES (1, 1000, 1, 1);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893715800000, 4, 4);
INSERT INTO newsdb.spending VALUES (2000000000003, 1893715800000, 2, 2);
INSERT INTO newsdb.spending VALUES (2000000000002, 1893717000000, 5, 1);
INSERT INTO newsdb.spending VALUES (3000000000007, 1893715200000, 1, 1);
INSERT INTO newsdb.spending VALUES (3000000000008, 1893715200000, 1, 1);
INSERT INTO newsdb.spending VALUES (3000000000008, 1893715200000, 2, 1);
INSERT INTO newsdb.spending VALUES (3000000000009, 1893715200000, 1, 1);
INSERT INTO newsdb.spending VALUES (3000000000009, 1893715320000, 2, 1);
INSERT INTO newsdb.spending VALUES (5000000000001, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (5000000000002, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (5000000000001, 1893713460000, 2, 1);
INSERT INTO newsdb.spending VALUES (5000000000002, 1893713460000, 2, 1);
INSERT INTO newsdb.spending VALUES (6000000000001, 1893713400000, 3, 3);
INSERT INTO newsdb.spending VALUES (6000000000002, 1893713400000, 3, 3);
INSERT INTO newsdb.spending VALUES (6000000000003, 1893713400000, 2, 2);
INSERT INTO newsdb.spending VALUES (6000000000004, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (7000000000001, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (7000000000002, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (7000000000003, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (7000000000004, 1893713400000, 2, 2);
INSERT INTO newsdb.spending VALUES (7000000000005, 1893713400000, 1, 1);
INSERT INTO newsdb.spending VALUES (8000000000001, 1893715200000, 2, 2);
INSERT INTO newsdb.staged VALUES (1, 'tech', 5, -901, 10, 1);
INSERT INTO newsdb.staged VALUES (1, 'tech', 6, -901, 11, 2);
INSERT INTO newsdb.staged VALUES (1, 'tech', 7, -901, 12, 3);
INSERT INTO newsdb.staged VALUES (1, 'tech', 2, -901, 9223372036854775807, 4);
INSERT INTO newsdb.subscription_topics VALUES (1, 'tech', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2, 'oil', 1, 2, 5, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2, 'tech', 1, 2, 5, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3, '*', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3, 'tech', 1, 1, 0, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (1000000000001, 'EQUITIES', 2, 0, 2, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (1000000000002, '*', 2, 0, 4, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000001, 'desk/*', 3, 0, 1, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000002, 'markets/*', 3, 1, 9, 2000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000003, 'markets/*', 3, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'markets/*', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (2000000000005, 'sport', 3, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 2000000000004, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000001, 'food/*', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000002, 'food/*', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000003, 'food/*', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000001, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000004, 'court', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000005, 'port', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000006, 'storm', 4, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000007, 'storm', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000003, true);
INSERT INTO newsdb.subscription_topics VALUES (3000000000008, 'town', 4, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000004, false);
INSERT INTO newsdb.subscription_topics VALUES (3000000000009, 'grid', 4, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 3000000000005, false);
INSERT INTO newsdb.subscription_topics VALUES (4000000000001, '*', 5, 0, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, NULL, false);
INSERT INTO newsdb.subscription_topics VALUES (5000000000001, 'quakes', 6, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 5000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (5000000000002, 'quakes', 6, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 5000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (6000000000002, 'tech/*', 7, 1, 50, 6000000000001, true);
INSERT INTO newsdb.subscription_topics VALUES (6000000000003, 'tech/*', 7, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 6000000000002, true);
INSERT INTO newsdb.subscription_topics VALUES (6000000000004, 'tech/*', 7, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 6000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (6000000000001, 'tech/*', 7, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 6000000000001, true);
INSERT INTO newsdb.subscription_topics VALUES (7000000000005, 'dead', 8, 1, -179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 7000000000005, false);
INSERT INTO newsdb.subscription_topics VALUES (7000000000001, 'limit', 8, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 7000000000001, false);
INSERT INTO newsdb.subscription_topics VALUES (7000000000002, 'full', 8, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 7000000000002, false);
INSERT INTO newsdb.subscription_topics VALUES (7000000000003, 'rank', 8, 1, 9, 7000000000003, false);
INSERT INTO newsdb.subscription_topics VALUES (7000000000004, 'late', 8, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 7000000000004, true);
INSERT INTO newsdb.subscription_topics VALUES (8000000000001, '*', 9, 1, 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000, 8000000000001, true);
INSERT INTO newsdb.subscriptions VALUES (1, 1, '1', 0, 1, 1000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, 0, NULL, NULL, 0, true, 2000, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, NULL, 0, 0, 0, 0, 1000, 'f06b316c1586ae22bcd45b634c0bfd98');
INSERT INTO newsdb.subscriptions VALUES (2, 1, '2', 5, 9, 1000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, 0, NULL, NULL, 0, true, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, NULL, 0, 0, 0, 0, 1000, '4542a22c031fb36f86e1e2300e967e81');
INSERT INTO newsdb.subscriptions VALUES (3, 1, '3', 0, 2, 1000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, 1000, 5, NULL, NULL, 5, true, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1000, 0, 0, 0, 0, 1000, 'a22e25238a8021718d05f5db9baae43d');
INSERT INTO newsdb.subscriptions VALUES (1000000000002, 2, 'pager', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1798759035181, 1000000000000, NULL, NULL, 1000000000000, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1798759035181, 0, 0, 0, 0, 0, '8f13440dfe0213da1d4cd62d85ddf695');
INSERT INTO newsdb.subscriptions VALUES (1000000000001, 2, 'desk', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1798759035179, 1000000000000, NULL, NULL, 1000000000000, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1798759035198, 1, 0, 0, 0, 0, '856c949a9c51d33e3cd8e8d857b1ebab');
INSERT INTO newsdb.subscriptions VALUES (2000000000001, 3, 'queue', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 2000000000002, NULL, NULL, 2000000000010, false, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715800000, 0, 8, 1893715200000, 1893715800000, 1, 0, 7, 0, 0, '004b7607ac596b1d573c019c29acf5a5');
INSERT INTO newsdb.subscriptions VALUES (2000000000002, 3, 'phone', NULL, 4, 3600000, NULL, NULL, NULL, 21600000, NULL, 9, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 21600000, NULL, 1893715800000, 2000000000015, NULL, NULL, 2000000000022, false, 1893719400000, 2000000000020, 5, 1893715800000, 1, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 0, 1893717000000, 1, 5, 1893717000000, 1893717000000, 1, 1, 4, 0, 3600000, '4d4c6470ead635fb2aebd0808c82968c');
INSERT INTO newsdb.subscriptions VALUES (2000000000003, 3, 'slow', NULL, NULL, NULL, NULL, NULL, NULL, 86400000, 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715800000, 2000000000022, 1893715800000, 2000000000022, 2000000000022, false, -9223372036854775808, 2000000000021, 6, 1893715800000, 2, 0, 'max_pending', NULL, NULL, NULL, NULL, NULL, 0, 1893715800000, 2, 2, 1893715800000, 1893715800000, 0, 0, 0, 0, 0, '171ac26e847170b2b446e7b0b7070633');
INSERT INTO newsdb.subscriptions VALUES (2000000000004, 3, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893717000000, 2000000000022, NULL, NULL, 2000000000022, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893717000000, 0, 0, 0, 0, 0, '27d3e8d03775c97e70054c47c1455cfe');
INSERT INTO newsdb.subscriptions VALUES (2000000000005, 3, 'unread', NULL, 3, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893717000000, 2000000000022, NULL, NULL, 2000000000022, true, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893717000000, 0, 0, 0, 0, 3600000, '8775a1b52789cdbef4407f9870a9a5b5');
INSERT INTO newsdb.subscriptions VALUES (3000000000001, 4, 'picky', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["local"]', '["food/meat"]', 60842680680302309, '["Zürich","crème brûlée"]', 545553377543055751, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 3000000000000, 1893715200000, 3000000000001, 3000000000000, false, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 0, NULL, 1893715200000, 0, 0, 0, 0, 0, '84c548162bd1f372507781ce14c5f617');
INSERT INTO newsdb.subscriptions VALUES (3000000000002, 4, 'sleeper', NULL, 9, 3600000, NULL, NULL, NULL, NULL, NULL, 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '01:00-03:00 Europe/Paris', 'Europe/Paris', 3600000, 7200000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000001, NULL, NULL, 3000000000001, true, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893715200000, 0, 0, 0, 0, 3600000, '9a2eeaae381f177164804e978821107b');
INSERT INTO newsdb.subscriptions VALUES (3000000000003, 4, 'gourmet', NULL, 9, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["Café"]', 824618540597813556, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000001, NULL, NULL, 3000000000001, true, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893715200000, 0, 0, 0, 0, 3600000, '93e48321ef0738533930489f0263414f');
INSERT INTO newsdb.subscriptions VALUES (3000000000004, 4, 'editor', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 3000000000006, NULL, NULL, 3000000000009, false, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 4, 1893715200000, 1893715200000, 3, 0, 3, 0, 0, '03f77d07c76d29d890d84598f1961a82');
INSERT INTO newsdb.subscriptions VALUES (3000000000005, 4, 'switcher', NULL, 1, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000012, 1893715200000, 3000000000015, 3000000000012, true, -9223372036854775808, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 0, NULL, 1893715200000, 0, 0, 0, 0, 3600000, '3a9d59ff163adea507aa7e8bf6286fc3');
INSERT INTO newsdb.subscriptions VALUES (3000000000006, 4, 'once', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893715200000, 3000000000015, NULL, NULL, 3000000000015, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893715200000, 0, 0, 0, 0, 0, '4549f6b9fea80491968ca4a7047b4683');
INSERT INTO newsdb.subscriptions VALUES (3000000000007, 4, 'once ranked', NULL, 5, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000015, NULL, NULL, 3000000000017, false, 1893715230000, NULL, NULL, NULL, 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 1, 1893715200000, 1893715200000, 1, 0, 1, 0, 3600000, 'd2f1997a29aea98d540686484f94174f');
INSERT INTO newsdb.subscriptions VALUES (3000000000008, 4, 'varied', NULL, 3, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000017, NULL, NULL, 3000000000169, false, 1893715230000, NULL, NULL, NULL, 106, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 2, 1893715200000, 1893715200000, 2, 0, 2, 0, 3600000, 'a3384fd07cea05604002357ee36c401d');
INSERT INTO newsdb.subscriptions VALUES (3000000000009, 4, 'unlucky', NULL, 1, 60000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893715200000, 3000000000169, NULL, NULL, 3000000000171, false, 1893720600000, NULL, NULL, NULL, 1, 0, 'max_pending', NULL, NULL, NULL, NULL, NULL, 0, 1893717000000, 1, 3, 1893717000000, 1893717000000, 0, 0, 0, 0, 60000, '7fef710f9779b2ffd35f08017617334b');
INSERT INTO newsdb.subscriptions VALUES (4000000000001, 5, 'reader', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1893717000000, 4000000000000, NULL, NULL, 4000000000000, false, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, 1893717000000, 0, 0, 0, 0, 0, '1a548c10428dab466a243caee9d874a1');
INSERT INTO newsdb.subscriptions VALUES (6000000000001, 7, 'coder', NULL, 3, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '["coupon"]', 828493117945957329, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"tech/gadgets":-2,"tech/misc":2.5}', '{"small blog":3.5}', '{"Crème":4}', '{" creme ":4}', NULL, true, 86400000, true, 1893713400000, 6000000000300, 1893713400000, 6000000000318, 6000000000317, true, 1893717000000, 6000000000283, 2.82, 1893713400000, 317, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 1, 1893715200000, 0, 3, 1893713400000, 1893715200000, 3, 0, 3, 0, 3600000, '8e135dc79e28ae1d91cd71b898a1d877');
INSERT INTO newsdb.subscriptions VALUES (5000000000001, 6, 'paced', NULL, 5, 86400000, '["5/d","4/h"]', '{"86400000":5,"3600000":4}', 4, 10800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, true, 10800000, NULL, 1893713400000, 5000000000000, NULL, NULL, 5000000000073, false, 1893730680000, NULL, NULL, NULL, 1, 5, NULL, 1893713400000, '[15,15,14,14,13]', '[15,15,15,15,14]', 73, 5000000000073, 3, 1893713460000, 0, 2, 1893713460000, 1893713460000, 2, 0, 2, 0, 86400000, '514857e6e124a7004d85606860b09916');
INSERT INTO newsdb.subscriptions VALUES (5000000000002, 6, 'paced and weighted', NULL, 5, 86400000, '["5/d","4/h"]', '{"86400000":5,"3600000":4}', 4, 10800000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, '{"north":0.5}', NULL, NULL, NULL, true, 10800000, true, 1893713400000, 5000000000000, NULL, NULL, 5000000000073, false, 1893730680000, NULL, NULL, NULL, 16, 7, NULL, 1893713400000, '[15,15,14,14,13]', '[15,15,15,15,14]', 73, 5000000000073, 4, 1893713460000, 0, 2, 1893713460000, 1893713460000, 2, 0, 2, 0, 86400000, '1e1d181d647eea4394d610af504a3475');
INSERT INTO newsdb.subscriptions VALUES (6000000000002, 7, 'capped', NULL, 3, 3600000, NULL, NULL, NULL, NULL, NULL, 50, NULL, NULL, NULL, NULL, NULL, NULL, true, 1, NULL, NULL, NULL, NULL, NULL, NULL, '{"tech/gadgets":-2}', '{"small blog":3.5}', '{"Crème":4}', '{" creme ":4}', NULL, true, 86400000, true, 1893713400000, 6000000000300, NULL, NULL, 6000000000317, false, 1893717000000, 6000000000284, 2.83, 1893713400000, 317, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 2, 1893715200000, 0, 3, 1893713400000, 1893715200000, 3, 0, 3, 0, 3600000, '63e0a7ef1b5a129e482d8c4d9d78d079');
INSERT INTO newsdb.subscriptions VALUES (6000000000003, 7, 'newcomer', NULL, 4, 86400000, '["4/d","2/h"]', '{"86400000":4,"3600000":2}', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, true, true, 172800000, NULL, 1893713400000, 6000000000300, NULL, NULL, 6000000000317, false, 1893717000000, NULL, NULL, NULL, 0, 15, 'limit', NULL, NULL, NULL, NULL, NULL, 3, 1893715200000, 0, 2, 1893713400000, 1893715200000, 2, 0, 2, 0, 86400000, '0aa3f2f47e6775bda031ec705a26299e');
INSERT INTO newsdb.subscriptions VALUES (6000000000004, 7, 'changeable', 2, 9, 86400000, '["9/d","1/h"]', '{"86400000":9,"3600000":1}', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"tech/gadgets":-2}', '{"small blog":3.5}', '{"Crème":4}', '{" creme ":4}', NULL, true, 172800000, true, 1893713400000, 6000000000300, 1893713400000, 6000000000300, 6000000000317, false, 1893717000000, 6000000000279, 2.78, 1893713400000, 317, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 4, 1893715200000, 0, 1, 1893713400000, 1893715200000, 1, 0, 1, 0, 86400000, '4ec90da7383358098698fbeadc66bcd0');
INSERT INTO newsdb.subscriptions VALUES (7000000000001, 8, 'limited', NULL, 1, 86400000, NULL, NULL, NULL, 600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 600000, NULL, 1893713400000, 7000000000000, NULL, NULL, 7000000000007, false, 1893799800000, NULL, NULL, NULL, 1, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 1, 1893714660000, 0, 1, 1893713400000, 1893714660000, 1, 0, 1, 0, 86400000, 'c92c3125a20a438d450a15805830a044');
INSERT INTO newsdb.subscriptions VALUES (7000000000002, 8, 'full', NULL, NULL, NULL, NULL, NULL, NULL, 600000, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 600000, NULL, 1893713400000, 7000000000000, NULL, NULL, 7000000000007, false, 1893724200000, NULL, NULL, NULL, 1, 0, 'max_pending', NULL, NULL, NULL, NULL, NULL, 2, 1893714660000, 1, 1, 1893713400000, 1893714660000, 0, 0, 0, 0, 0, '2f1f3e2817a1d68673c75742ae72736d');
INSERT INTO newsdb.subscriptions VALUES (7000000000003, 8, 'outranked', NULL, 1, 86400000, NULL, NULL, NULL, 600000, NULL, 9, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 600000, NULL, 1893713400000, 7000000000000, NULL, NULL, 7000000000007, false, 1893799800000, 7000000000006, 1, 1893713400000, 1, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 3, 1893714660000, 0, 1, 1893713400000, 1893714660000, 1, 0, 1, 0, 86400000, 'a0c9d47f1dc1dcadaf299c7960626021');
INSERT INTO newsdb.subscriptions VALUES (7000000000004, 8, 'tardy', NULL, 2, 3600000, NULL, NULL, NULL, 600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 600000, NULL, 1893713400000, 7000000000000, NULL, NULL, 7000000000007, true, 1893717000000, NULL, NULL, NULL, 2, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 4, 1893714660000, 0, 2, 1893713400000, 1893714660000, 0, 2, 0, 2, 3600000, 'e42b5ca240a7619ddc33d7a4a9dcd29b');
INSERT INTO newsdb.subscriptions VALUES (7000000000005, 8, 'dead', NULL, 5, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893713400000, 7000000000000, NULL, NULL, 7000000000007, false, NULL, NULL, NULL, NULL, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, 5, 1893714660000, 0, 1, 1893713400000, 1893714660000, 0, 0, 0, 0, 3600000, 'b2b414f2e9a6d39d22e9cb41c009c8d3');
INSERT INTO newsdb.subscriptions VALUES (8000000000001, 9, 'reader', NULL, 2, 3600000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 86400000, NULL, 1893713400000, 8000000000000, NULL, NULL, 8000000000005, false, 1893715230000, 8000000000003, 0.14, 1893709800000, 2, 0, 'limit', NULL, NULL, NULL, NULL, NULL, 0, 1893715200000, 0, 2, 1893715200000, 1893715200000, 2, 0, 2, 0, 3600000, '86104e6133bf82dfb4b62d2077729a2c');
INSERT INTO newsdb.topic_shapes VALUES (1, -1, 3);
INSERT INTO newsdb.topic_shapes VALUES (2, -1, 1);
INSERT INTO newsdb.topic_shapes VALUES (2, 0, 1);
INSERT INTO newsdb.topic_shapes VALUES (3, 5, 1);
INSERT INTO newsdb.topic_shapes VALUES (3, 8, 3);
INSERT INTO newsdb.topic_shapes VALUES (3, -1, 1);
INSERT INTO newsdb.topic_shapes VALUES (4, -1, 6);
INSERT INTO newsdb.topic_shapes VALUES (4, 5, 3);
INSERT INTO newsdb.topic_shapes VALUES (5, 0, 1);
INSERT INTO newsdb.topic_shapes VALUES (6, -1, 2);
INSERT INTO newsdb.topic_shapes VALUES (7, 5, 4);
INSERT INTO newsdb.topic_shapes VALUES (8, -1, 5);
INSERT INTO newsdb.topic_shapes VALUES (9, 0, 1);
INSERT INTO newsdb.used_ids VALUES (3, 'pruned', 1893456000000, 1893456000000, NULL);
INSERT INTO newsdb.used_ids VALUES (4, 'fromage', 1893715200000, 1893715200000, 3000000000001);
INSERT INTO newsdb.used_ids VALUES (4, 'ham', 1893715200000, 1893715200000, 3000000000004);
INSERT INTO newsdb.used_ids VALUES (5, '6dd7fe7d8531b353', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, '8a3966b19d1b82ee', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, '4c71790261e80492', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, 'f613966cb505ad9f', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, 'd9f979b5c815ea5b', 1893717000000, 1893717000000, 4000000000001);
INSERT INTO newsdb.used_ids VALUES (5, 'ae2c00d724d99d54', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, '4ec838bd7e0d5bd4', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, '4723d03e9188d78a', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, 'd3b6f45cf1f7423b', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (5, '1ff7e7de621ad8ee', 1893717000000, 1893717000000, 4000000000002);
INSERT INTO newsdb.used_ids VALUES (9, '0168acd3658e4955', 1893713400000, 1893713400000, 8000000000001);
INSERT INTO newsdb.used_ids VALUES (9, '5415057400d1b210', 1893713400000, 1893713400000, 8000000000001);
INSERT INTO newsdb.used_ids VALUES (9, 'fffad147cb03022a', 1893713400000, 1893713400000, 8000000000001);
INSERT INTO newsdb.used_ids VALUES (9, '117b128313338448', 1893713400000, 1893713400000, 8000000000001);
INSERT INTO newsdb.used_ids VALUES (9, '2bc850c89c999ddb', 1893713400000, 1893713400000, 8000000000001);
INSERT INTO newsdb.used_ids VALUES (9, '2e586f722be1058e', 1893713400000, 1893713400000, 8000000000002);
INSERT INTO newsdb.used_ids VALUES (9, '2ae1c4d6a17dd0f7', 1893713400000, 1893713400000, 8000000000002);
INSERT INTO newsdb.used_ids VALUES (9, '41f086de577d1a56', 1893713400000, 1893713400000, 8000000000002);
INSERT INTO newsdb.used_ids VALUES (9, 'e56f4828eae8861e', 1893713400000, 1893713400000, 8000000000002);
INSERT INTO newsdb.used_ids VALUES (9, '6bd13372414c7ec2', 1893713400000, 1893713400000, 8000000000002);
INSERT INTO newsdb.used_ids VALUES (9, 'c1ad12b8c75223ca', 1893713400000, 1893713400000, 8000000000003);
INSERT INTO newsdb.used_ids VALUES (9, '7589b114e02fd54f', 1893713400000, 1893713400000, 8000000000003);
INSERT INTO newsdb.used_ids VALUES (9, '4305fae975ecee9c', 1893713400000, 1893713400000, 8000000000003);
INSERT INTO newsdb.used_ids VALUES (9, '6218bc6ba48e130f', 1893713400000, 1893713400000, 8000000000003);
INSERT INTO newsdb.used_ids VALUES (9, '7725e8dfa8a0cbf0', 1893713400000, 1893713400000, 8000000000003);
INSERT INTO newsdb.used_ids VALUES (9, '8b673e1b947b44b4', 1893713400000, 1893713400000, 8000000000004);
INSERT INTO newsdb.used_ids VALUES (9, '1c0227fe85d133d0', 1893713400000, 1893713400000, 8000000000004);
INSERT INTO newsdb.used_ids VALUES (9, '61e1292adfa3d506', 1893713400000, 1893713400000, 8000000000004);
INSERT INTO newsdb.used_ids VALUES (9, 'e66539d183faf869', 1893713400000, 1893713400000, 8000000000004);
INSERT INTO newsdb.used_ids VALUES (9, 'c3b54a7869aa49b9', 1893713400000, 1893713400000, 8000000000004);
INSERT INTO newsdb.used_ids VALUES (9, 'a9613fda8f35498c', 1893713400000, 1893713400000, 8000000000005);
INSERT INTO newsdb.used_ids VALUES (9, 'de91065aa66ca389', 1893713400000, 1893713400000, 8000000000005);
INSERT INTO newsdb.used_ids VALUES (9, '5bf948972bbe5e64', 1893713400000, 1893713400000, 8000000000005);
INSERT INTO newsdb.used_ids VALUES (9, '9ba988a0fac7fe35', 1893713400000, 1893713400000, 8000000000005);
INSERT INTO newsdb.used_ids VALUES (9, '8775d3d47b59fff4', 1893713400000, 1893713400000, 8000000000005);
SELECT pg_catalog.setval('newsdb.channels_id_seq', 9, true);
ALTER TABLE ONLY newsdb.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (subscription_id, item_id);
ALTER TABLE ONLY newsdb.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (item_id, subscription_id);
ALTER TABLE ONLY newsdb.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_backlog
    ADD CONSTRAINT newsdb_backlog_pkey PRIMARY KEY (item_id, subscription_id);
ALTER TABLE ONLY newsdb.newsdb_departed
    ADD CONSTRAINT newsdb_departed_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_feed_ids
    ADD CONSTRAINT newsdb_feed_ids_pkey PRIMARY KEY (channel, name);
ALTER TABLE ONLY newsdb.newsdb_feeds
    ADD CONSTRAINT newsdb_feeds_pkey PRIMARY KEY (channel, name);
ALTER TABLE ONLY newsdb.newsdb_freed_stories
    ADD CONSTRAINT newsdb_freed_stories_pkey PRIMARY KEY (subscription_id, story);
ALTER TABLE ONLY newsdb.newsdb_holds
    ADD CONSTRAINT newsdb_holds_pkey PRIMARY KEY (subscription_id, noted_at);
ALTER TABLE ONLY newsdb.newsdb_item_topics
    ADD CONSTRAINT newsdb_item_topics_pkey PRIMARY KEY (channel_id, topic, item_id);
ALTER TABLE ONLY newsdb.newsdb_parked_sources
    ADD CONSTRAINT newsdb_parked_sources_pkey PRIMARY KEY (subscription_id, source);
ALTER TABLE ONLY newsdb.newsdb_past_rules
    ADD CONSTRAINT newsdb_past_rules_pkey PRIMARY KEY (subscription_id, number);
ALTER TABLE ONLY newsdb.newsdb_ranked_items
    ADD CONSTRAINT newsdb_ranked_items_pkey PRIMARY KEY (ranking_id, period, score, tie_time, tie_id);
ALTER TABLE ONLY newsdb.newsdb_rankings
    ADD CONSTRAINT newsdb_rankings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_source_spending
    ADD CONSTRAINT newsdb_source_spending_pkey PRIMARY KEY (subscription_id, source, spent_at, item_id);
ALTER TABLE ONLY newsdb.newsdb_terms
    ADD CONSTRAINT newsdb_terms_pkey PRIMARY KEY (subscription_id, list_key, word, place);
ALTER TABLE ONLY newsdb.newsdb_told
    ADD CONSTRAINT newsdb_told_pkey PRIMARY KEY (subscription_id, story, item_id);
ALTER TABLE ONLY newsdb.newsdb_version
    ADD CONSTRAINT newsdb_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY newsdb.newsdb_versions
    ADD CONSTRAINT newsdb_versions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.newsdb_zone_offsets
    ADD CONSTRAINT newsdb_zone_offsets_pkey PRIMARY KEY (zone, starts_at);
ALTER TABLE ONLY newsdb.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (subscription_id, item_id, notice);
ALTER TABLE ONLY newsdb.spending
    ADD CONSTRAINT spending_pkey PRIMARY KEY (subscription_id, spent_at, total);
ALTER TABLE ONLY newsdb.staged
    ADD CONSTRAINT staged_pkey PRIMARY KEY (channel_id, topic, score, tie_time, tie_id);
ALTER TABLE ONLY newsdb.subscription_topics
    ADD CONSTRAINT subscription_topics_pkey PRIMARY KEY (subscription_id, topic);
ALTER TABLE ONLY newsdb.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY newsdb.topic_shapes
    ADD CONSTRAINT topic_shapes_pkey PRIMARY KEY (channel_id, prefix_length);
ALTER TABLE ONLY newsdb.used_ids
    ADD CONSTRAINT used_ids_pkey PRIMARY KEY (channel_id, name);
CREATE INDEX candidates_by_age ON newsdb.candidates USING btree (subscription_id, tie_time) WHERE (tie_time IS NOT NULL);
CREATE INDEX candidates_by_due_at ON newsdb.candidates USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX candidates_by_rank ON newsdb.candidates USING btree (subscription_id, urgent, priority, tie_time, tie_id) WHERE (due_at IS NULL);
CREATE UNIQUE INDEX channels_by_name ON newsdb.channels USING btree (name);
CREATE INDEX deliveries_by_time ON newsdb.deliveries USING btree (channel_id, queued_at, item_id, subscription_id) WHERE (queued_at IS NOT NULL);
CREATE UNIQUE INDEX items_by_name ON newsdb.items USING btree (name, channel_id);
CREATE INDEX items_by_timestamp ON newsdb.items USING btree (channel_id, "timestamp", id) WHERE ("timestamp" IS NOT NULL);
CREATE INDEX newsdb_backlog_by_subscription ON newsdb.newsdb_backlog USING btree (subscription_id);
CREATE INDEX newsdb_feeds_by_new_address ON newsdb.newsdb_feeds USING btree (channel, moved_to) WHERE (moved_to IS NOT NULL);
CREATE INDEX newsdb_past_rules_by_end ON newsdb.newsdb_past_rules USING btree (channel_id, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX newsdb_ranked_items_by_arrival ON newsdb.newsdb_ranked_items USING btree (ranking_id, item_id) WHERE (item_id IS NOT NULL);
CREATE UNIQUE INDEX newsdb_rankings_by_topic ON newsdb.newsdb_rankings USING btree (channel_id, topic, period_bits) WHERE (readers > 0);
CREATE INDEX newsdb_rankings_unread ON newsdb.newsdb_rankings USING btree (channel_id) WHERE (readers = 0);
CREATE INDEX newsdb_source_spending_by_time ON newsdb.newsdb_source_spending USING btree (subscription_id, spent_at) WHERE (spent_at IS NOT NULL);
CREATE INDEX newsdb_told_by_item ON newsdb.newsdb_told USING btree (item_id, subscription_id);
CREATE INDEX newsdb_versions_by_item ON newsdb.newsdb_versions USING btree (item_id);
CREATE INDEX pending_by_age ON newsdb.pending USING btree (subscription_id, item_time) WHERE (item_time IS NOT NULL);
CREATE INDEX pending_by_due_at ON newsdb.pending USING btree (subscription_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX pending_by_notice ON newsdb.pending USING btree (subscription_id, notice) WHERE (state = 'unread'::text);
CREATE INDEX pending_by_position ON newsdb.pending USING btree (subscription_id, "position") WHERE (state = 'due'::text);
CREATE INDEX pending_by_state ON newsdb.pending USING btree (subscription_id, state, hand_out) WHERE ((hand_out IS NOT NULL) AND (due_at IS NULL));
CREATE INDEX staged_by_age ON newsdb.staged USING btree (channel_id, tie_time) WHERE (tie_time IS NOT NULL);
CREATE INDEX subscribers_by_topic ON newsdb.subscription_topics USING btree (channel_id, route, topic, min_score, subscription_id, has_filters) WHERE (route IS NOT NULL);
CREATE INDEX subscriptions_by_age_limit ON newsdb.subscriptions USING btree (channel_id, age_limit_ms) WHERE (age_limit_ms IS NOT NULL);
CREATE INDEX subscriptions_by_dated_at ON newsdb.subscriptions USING btree (channel_id, dated_at) WHERE (dated_at IS NOT NULL);
CREATE UNIQUE INDEX subscriptions_by_name ON newsdb.subscriptions USING btree (channel_id, name);
CREATE INDEX subscriptions_by_ready_at ON newsdb.subscriptions USING btree (channel_id, ready_at) WHERE (ready_at IS NOT NULL);
CREATE INDEX subscriptions_by_turn ON newsdb.subscriptions USING btree (channel_id, turn, id) WHERE (turn IS NOT NULL);
CREATE INDEX used_ids_by_age ON newsdb.used_ids USING btree (channel_id, offered_at) WHERE (offered_at IS NOT NULL);
ALTER TABLE ONLY newsdb.items
    ADD CONSTRAINT items_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.subscription_topics
    ADD CONSTRAINT subscription_topics_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES newsdb.subscriptions(id);
ALTER TABLE ONLY newsdb.subscriptions
    ADD CONSTRAINT subscriptions_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.topic_shapes
    ADD CONSTRAINT topic_shapes_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
ALTER TABLE ONLY newsdb.used_ids
    ADD CONSTRAINT used_ids_channel_id_fkey FOREIGN KEY (channel_id) REFERENCES newsdb.channels(id);
